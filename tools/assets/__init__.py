"""What tools/build_assets.py is made of, and what programs that paint can use."""
