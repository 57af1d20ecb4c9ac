from foundation.turns import Turns

# One sheet takes a second and up to a few hundred MB. Take the turn before decoding, so that those who wait are small.
IMAGE_WORK = Turns("pictures are being worked on", at_once=1, may_wait=60)
