#!/usr/bin/env python3
from codexarena.cli import main

if __name__ == "__main__":
    main()
