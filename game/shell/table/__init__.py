"""What every cartridge's table is built on."""
