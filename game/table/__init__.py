"""The match being played: its clock, its events, who sits where and who may press what."""
