"""Importing this hides torch, which spaCy would import; running it is `eschema`, as installed by default."""

import sys


class NoTorch:
    def find_spec(self, name, *_):
        if name == "torch":
            raise ModuleNotFoundError("torch is hidden", name=name)


sys.meta_path.insert(0, NoTorch())

if __name__ == "__main__":
    from eschema.cli import main

    main()
