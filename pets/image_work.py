from foundation.concurrency import HeavyWork

# One sheet takes a second and up to a few hundred MB. Take the turn before decoding, so that those who wait are small.
IMAGE_WORK = HeavyWork("pictures are being worked on", may_wait=60)
