"""One file for each kind of receiver. A file's name is its kind's: `telegram.py` is set up by RAISE_TELEGRAM_*."""
