bone_resources = gnome.compile_resources('bone-resources', 'bones.gresource.xml', c_name: 'brres_bones')
