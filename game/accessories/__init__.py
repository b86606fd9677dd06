"""What works alongside every cartridge. Each folder can be deleted, and the rest still runs."""

from game.store.documents import Document


def backed_up() -> list[type[Document]]:
    """Every document that is not local: those of the store, and of each accessory's __init__."""
    from importlib import import_module
    from pkgutil import iter_modules

    for package in map(import_module, ("game.store", __name__)):
        for module in iter_modules(package.__path__):
            import_module(f"{package.__name__}.{module.name}")
    return [kind for kind in Document.__subclasses__() if not kind.LOCAL]
