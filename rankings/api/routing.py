from functools import partial

from ninja import Router

from pets.api.cors import public_read

router = Router(tags=["rankings"])
read = partial(public_read, router=router)
