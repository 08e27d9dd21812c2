"""Unreal runs this file when its editor starts."""

import dryfire_exchange

dryfire_exchange.start()
