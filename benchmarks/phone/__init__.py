"""The site on a cheap phone: Chromium at 360 x 740 with touch, a slow CPU and a slow line."""
