"""How big a board may be. Each limit is checked before the work that it bounds."""

MAP_SIDE = 256  # tiles
TILE_SIDE = 2048  # pixels
TILE_LAYER_SQUARES = 16 * MAP_SIDE * MAP_SIDE  # over all tile layers, empty squares included
TILESET_TILES = 200_000  # over all tilesets
OBJECTS = 5_000
FRAMES = 256  # in one animation
SPRITES = 300_000  # pictures placed on the map
OVERDRAW = 100  # times the map's own area
COORDINATE = 1_000_000  # pixels

XML_MEGABYTES = 16  # the map, its tilesets and its templates together
XML_ELEMENTS = 400_000
XML_DEPTH = 64

IMAGE_MEGABYTES = 64
IMAGE_SIDE = 8192
IMAGE_MEGAPIXELS = 17  # 4096 × 4096 fits, and so does a 4K picture
BOARD_MEGAPIXELS = 50
ANIMATION_MEGAPIXELS = 64  # of frames at their size on screen; further animations stand still

FEWEST_CELLS = 3
MOST_CELLS = 500
