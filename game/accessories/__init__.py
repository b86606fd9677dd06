"""What works alongside every cartridge. Each folder can be deleted, and the rest still runs."""

from game import store
from game.store.documents import Document


def backed_up() -> list[type[Document]]:
    """Every document that is not local: those of the store, and of each accessory's __init__."""
    from importlib import import_module
    from pkgutil import iter_modules

    for accessory in iter_modules(__path__):
        if accessory.ispkg:
            import_module(f"{__name__}.{accessory.name}")
    for module in iter_modules(store.__path__):
        import_module(f"{store.__name__}.{module.name}")
    return [kind for kind in Document.__subclasses__() if not kind.LOCAL]
