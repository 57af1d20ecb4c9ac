"""What every app needs and none owns."""

from foundation import old_names

old_names.install()
