BEGIN TRANSACTION;
CREATE TABLE moves (
    id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE, game INTEGER NOT NULL, number INTEGER NOT NULL,
    move TEXT NOT NULL, PRIMARY KEY (id, game, number)
) WITHOUT ROWID;
INSERT INTO "moves" VALUES('0fc9046f545b5ba35151169ccf664014',1,0,'{"setup": {"rules": {"players": 2, "teams": 0, "mugging": true, "score_limit": 121, "rounds": 1, "thinking_time": 0, "four_card_crib_flush": false, "called_muggins": true}, "players": [{"name": "East", "bot": null}, {"name": "West", "bot": null}], "hints": false, "best_of": 3, "games": 0}, "cuts": [[{"seat": 0, "card": "KD"}, {"seat": 1, "card": "TH"}]], "dealer": 1, "earlier": []}');
INSERT INTO "moves" VALUES('0fc9046f545b5ba35151169ccf664014',1,1,'{"action": {"do": "deal", "hands": ["KH 5H 3S 3C JD TH", "4H JC 6S TS 8H TC"], "crib": "", "starter": "7H"}, "seconds": 0.0, "aid": "automatic"}');
INSERT INTO "moves" VALUES('0fc9046f545b5ba35151169ccf664014',1,2,'{"action": {"do": "discard", "seat": 1, "cards": "4H 6S"}, "seconds": 0.0, "aid": "unaided"}');
INSERT INTO "moves" VALUES('0fc9046f545b5ba35151169ccf664014',1,3,'{"action": {"do": "discard", "seat": 0, "cards": "3C 3S"}, "seconds": 0.0, "aid": "unaided"}');
INSERT INTO "moves" VALUES('0fc9046f545b5ba35151169ccf664014',1,4,'{"action": {"do": "play", "seat": 0, "card": "5H"}, "seconds": 0.0, "aid": "unaided"}');
INSERT INTO "moves" VALUES('0fc9046f545b5ba35151169ccf664014',1,5,'{"action": {"do": "play", "seat": 1, "card": "8H"}, "seconds": 0.0, "aid": "unaided"}');
INSERT INTO "moves" VALUES('0fc9046f545b5ba35151169ccf664014',1,6,'{"action": {"do": "play", "seat": 0, "card": "TH"}, "seconds": 0.0, "aid": "unaided"}');
INSERT INTO "moves" VALUES('0fc9046f545b5ba35151169ccf664014',1,7,'{"action": {"do": "play", "seat": 1, "card": "TC"}, "seconds": 0.0, "aid": "unaided"}');
INSERT INTO "moves" VALUES('0fc9046f545b5ba35151169ccf664014',1,8,'{"action": {"do": "play", "seat": 0, "card": "JD"}, "seconds": 0.0, "aid": "unaided"}');
INSERT INTO "moves" VALUES('0fc9046f545b5ba35151169ccf664014',1,9,'{"action": {"do": "play", "seat": 1, "card": "TS"}, "seconds": 0.0, "aid": "unaided"}');
INSERT INTO "moves" VALUES('0fc9046f545b5ba35151169ccf664014',1,10,'{"action": {"do": "play", "seat": 0, "card": "KH"}, "seconds": 0.0, "aid": "unaided"}');
INSERT INTO "moves" VALUES('0fc9046f545b5ba35151169ccf664014',1,11,'{"action": {"do": "play", "seat": 1, "card": "JC"}, "seconds": 0.0, "aid": "unaided"}');
INSERT INTO "moves" VALUES('0fc9046f545b5ba35151169ccf664014',1,12,'{"action": {"do": "claim", "seat": 0, "points": 6}, "seconds": 4.0, "aid": "unaided"}');
INSERT INTO "moves" VALUES('0fc9046f545b5ba35151169ccf664014',1,13,'{"action": {"do": "call", "seat": 1, "points": 6}, "seconds": 4.0, "aid": "unaided"}');
INSERT INTO "moves" VALUES('0fc9046f545b5ba35151169ccf664014',1,14,'{"action": {"do": "claim", "seat": 1, "points": 4}, "seconds": 4.0, "aid": "unaided"}');
INSERT INTO "moves" VALUES('0fc9046f545b5ba35151169ccf664014',1,15,'{"action": {"do": "call", "seat": 0, "points": 4}, "seconds": 4.0, "aid": "unaided"}');
INSERT INTO "moves" VALUES('0fc9046f545b5ba35151169ccf664014',1,16,'{"action": {"do": "claim", "seat": 1, "points": 2}, "seconds": 4.0, "aid": "unaided"}');
INSERT INTO "moves" VALUES('0fc9046f545b5ba35151169ccf664014',1,17,'{"action": {"do": "call", "seat": 0, "points": 2}, "seconds": 4.0, "aid": "unaided"}');
INSERT INTO "moves" VALUES('0fc9046f545b5ba35151169ccf664014',2,0,'{"setup": {"rules": {"players": 2, "teams": 0, "mugging": true, "score_limit": 121, "rounds": 1, "thinking_time": 0, "four_card_crib_flush": false, "called_muggins": true}, "players": [{"name": "East", "bot": null}, {"name": "West", "bot": null}], "hints": false, "best_of": 3, "games": 0}, "cuts": [], "dealer": 0, "earlier": [{"scores": [7, 8], "winners": [1], "rounds": 1}]}');
INSERT INTO "moves" VALUES('0fc9046f545b5ba35151169ccf664014',2,1,'{"action": {"do": "deal", "hands": ["3D 8S JS AD 5C 6H", "4S KH AC JD 8C QD"], "crib": "", "starter": "4H"}, "seconds": 0.0, "aid": "automatic"}');
INSERT INTO "moves" VALUES('0fc9046f545b5ba35151169ccf664014',2,2,'{"action": {"do": "discard", "seat": 0, "cards": "AD 3D"}, "seconds": 0.0, "aid": "unaided"}');
INSERT INTO "moves" VALUES('0fc9046f545b5ba35151169ccf664014',2,3,'{"action": {"do": "discard", "seat": 1, "cards": "AC 4S"}, "seconds": 0.0, "aid": "unaided"}');
INSERT INTO "moves" VALUES('0fc9046f545b5ba35151169ccf664014',2,4,'{"action": {"do": "play", "seat": 1, "card": "8C"}, "seconds": 0.0, "aid": "unaided"}');
CREATE TABLE tables (
    id TEXT PRIMARY KEY, code TEXT UNIQUE NOT NULL, opener TEXT NOT NULL, touched REAL NOT NULL, state TEXT NOT NULL
);
INSERT INTO "tables" VALUES('0fc9046f545b5ba35151169ccf664014','473616973','d878bfdc6466d53b7e7f66a710c6bf5b68c52d35395ccc3bb8df56065f879bf8',1.79821387228790545466e+09,'{"table": "0fc9046f545b5ba35151169ccf664014", "code": "473616973", "rules": {"players": 2, "teams": 0, "mugging": true, "score_limit": 121, "rounds": 1, "thinking_time": 0, "four_card_crib_flush": false, "called_muggins": true}, "hints": false, "seats": [{"name": "East", "bot": null, "stand_in": false}, {"name": "West", "bot": null, "stand_in": false}], "members": [{"number": 1, "token_hash": "d878bfdc6466d53b7e7f66a710c6bf5b68c52d35395ccc3bb8df56065f879bf8", "names": ["East"], "seats": [0], "chats_sent": 0, "came_at_chat": 0, "came_at_game": 0, "came_at_move": 0}, {"number": 2, "token_hash": "c64bf51b9fc3a1cb558264168b8c194eddeb1fb0e92f640d1e21908d302207e9", "names": ["West"], "seats": [1], "chats_sent": 1, "came_at_chat": 0, "came_at_game": 0, "came_at_move": 0}], "master": 1, "numbered": 2, "admits": "watchers", "game": 2, "ended": false, "chat": [{"number": 1, "person": 2, "name": "West", "text": "well played"}], "held_chat": [], "best_of": 3, "games": 0}');
CREATE INDEX tables_by_opener ON tables (opener);
COMMIT;
PRAGMA user_version = 1;
