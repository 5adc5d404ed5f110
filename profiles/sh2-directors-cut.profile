# Where one build of a game keeps its tables. docs/packing.md describes each line.
name Silent Hill 2: Director's Cut for PC
story sh2
executable 6180307 f067357c3ac7815e900be6c0d3e633d7ae722bb11951a9d62a54368cc208349d
start 2 -19606.6 20429.55
trailers sh2e3 sh3e3 sh3tgs

# table NAME ADDRESS [ROWS]: lists with an end mark have no count. Any table may be left out.
table lights 0x8063C8 17
table room-maps 0x88E210 214
table sound-ids 0x8A4AC0 666
table sound-offsets 0x8A45A8
table voice-ids 0x8A4A40 32
table door-sounds 0x88CB70 22
table music 0x8A70B0
table music-zones 0x8BC8C0 59
table pickup-items 0x88CCA0 7
table pickup-files 0x88D2B8 7
table prop-files 0x88D4F8
table enemy-files 0x88D408 15
table item-models 0x892640 86

# clips NAME ADDRESS ROWS
clips jms 0x6CEAC4 33

# use ROLE NUMBER [TEXT]: what the game's code knows. docs/playing.md lists the roles.
use player-model 0 chr/jms/lll_jms.mdl
use player-model 1 chr/jms/hll_jms.mdl
use player-motion 0 chr/jms/jms_wpnone.anm
use mist-picture 0 etc/effect/fog.tex
use music 2 sound/adx/forest/bgm_114_a.adx
use music 6 sound/adx/apart/bgm_003.adx
use music 7 sound/adx/apart/bgm_118.aix
use night-flag 0 251
use open-sky 5
use long-view 2
use long-view 5
use wide-view 1 -20000

# world NUMBER AREA indoors|outdoors [the numbers of the maps that belong; all if none is given]
world 1 ca outdoors 3 4 8-28
world 2 cb outdoors 2-5 7 10-14 18-22 25-31 33-39 41 42 44-47 49-55 57-69
world 3 cc outdoors 1-57 60-77 99
world 4 cd outdoors 1 2 4-6 11
world 5 ob indoors
world 6 er indoors
world 7 bw indoors
world 8 th indoors
world 9 ap indoors
world 10 hp indoors
world 11 ps indoors
world 12 rr indoors
world 13 ru indoors
world 14 qp indoors
world 15 qt indoors
world 16 ma indoors
world 17 cd outdoors 1 2 4-6 11

# stage NUMBER NAME ADDRESS
stage 1 tgs_trial 0x8F18A0
stage 2 toilet 0x8EAB50
stage 3 observation 0x8EA718
stage 4 forest 0x8EA208
stage 5 town_east 0x8E97B0
stage 6 apart_e1f 0x8E65D0
stage 7 apart_e2f 0x8E5A58
stage 8 apart_e3fw 0x8E41A8
stage 9 apart_e3fe 0x8E3AC0
stage 10 apart_w1f 0x8E30F8
stage 11 apart_w2f 0x8E2708
stage 12 apart_stair 0x8E1F08
stage 13 apart_out 0x8E1698
stage 14 town_west 0x8E08F0
stage 15 bowling 0x8DD888
stage 16 to_heaven 0x8DD380
stage 17 heaven_night 0x8DD238
stage 18 hospital_1f_f 0x8DCD48
stage 19 hospital_2f_f 0x8DC180
stage 20 hospital_3f_f 0x8DB288
stage 21 hospital_rf_f 0x8DA7D0
stage 22 hospital_1fw_b 0x8D9D68
stage 23 hospital_1fe_b 0x8D9798
stage 24 hospital_2f_b 0x8D9218
stage 25 hospital_3f_b 0x8D8CA8
stage 26 hospital_bf_b 0x8D8130
stage 27 hospital_pass 0x8D7870
stage 28 society 0x8D7620
stage 29 delusion_2 0x8D7318
stage 30 delusion_3 0x8D6ED8
stage 31 prison_n 0x8D61E8
stage 32 prison_s 0x8D5408
stage 33 prison_bf 0x8D4918
stage 34 labyrinth_w 0x8D4140
stage 35 labyrinth_e 0x8D2F00
stage 36 labyrinth_n 0x8D1FA8
stage 37 eddie_boss 0x8CFCC8
stage 38 lake 0x8CF618
stage 39 hotel_bf_f 0x8CF310
stage 40 hotel_1f_f 0x8CE9C8
stage 41 hotel_2f_f 0x8CD0A0
stage 42 hotel_3f_f 0x8CBE78
stage 43 hotel_bf_b 0x8CB8F0
stage 44 hotel_1f_b 0x8CAEC8
stage 45 hotel_2f_b 0x8CA668
stage 46 hotel_3f_b 0x8C9ED0
stage 47 hotel_fire 0x8C9A58
stage 48 end_recovery 0x7B3D80
stage 49 end_maria 0x7B4A58
stage 50 end_suicide 0x7B3058
stage 51 end_rebirth 0x8C9610
stage 52 end_dog 0x8C8C18
stage 53 x_heaven 0x8C8AB0
stage 54 x_town 0x8C8640
stage 55 x_mansion_1f 0x8C7218
stage 56 x_mansion_2f 0x8C6140
stage 57 x_mansion_bf 0x8C5648
stage 58 x_apart 0x8C5130
