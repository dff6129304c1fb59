inspect = model
