plain_tests += {'format/exchange/motion/keys': []}
