"""Learn event schemas in Episodic Logic, and reason with them.

Each name is imported when it is first used, so that reading a schema never waits for spaCy or a model runtime.
"""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
