"""`python -m scengen`."""

from scengen.cli import main

if __name__ == "__main__":
    main()
