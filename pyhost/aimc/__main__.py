import sys

from aimc.cli import main

sys.exit(main())
