name Fogtown
story fogtown
start 1 30000 24000
world 2 ft outdoors 1-16
world 9 in indoors
use player-model 0 chr/you/you.mdl
use player-motion 0 chr/you/you.anm
use mist-picture 0 etc/effect/fog.tex
use night-flag 0 251
use water 0 28
use music 1 sound/adx/town/bgm_001.adx
use music 2 sound/adx/lodge/bgm_002.aix
use music 3 sound/adx/lodge/bgm_002.aix
stage 1 town 0x402F44
stage 2 lodge 0x4033C0
stage 3 elsewhere 0x40364C
clips you 0x403690 13
table lights 0x4042D8 10
table prop-files 0x404618
table enemy-files 0x4046A8 3
table pickup-files 0x4046D8 7
table pickup-items 0x404710 8
table item-models 0x404750 13
table room-maps 0x40476C 7
table music-zones 0x404888 4
table music 0x4048DC
table voice-ids 0x40490C 2
table door-sounds 0x404914 1
table sound-offsets 0x3FFB00
table sound-ids 0x404974 21
executable 12288 29b8a40c6e9f7e4021ec5d9ef337a3267af9d682a4c65b5fb88f77c77a7db433
