from foundation.concurrency import ConcurrencyLimit

# One sheet takes a second and up to a few hundred MB. Take the turn before decoding, so that those who wait are small.
IMAGE_WORK = ConcurrencyLimit("pictures are being worked on", at_once=1, may_wait=60)
