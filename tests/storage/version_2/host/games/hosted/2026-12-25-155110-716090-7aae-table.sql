BEGIN TRANSACTION;
CREATE TABLE moves (
    id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE, game INTEGER NOT NULL, number INTEGER NOT NULL,
    move TEXT NOT NULL, PRIMARY KEY (id, game, number)
) WITHOUT ROWID;
INSERT INTO "moves" VALUES('bff1643f1a20029cea9ff0704a624d24',1,0,'{"setup": {"rules": {"players": 2, "teams": 0, "mugging": true, "score_limit": 121, "rounds": 1, "thinking_time": 0, "four_card_crib_flush": false, "called_muggins": true}, "players": [{"name": "North", "bot": null}, {"name": "South", "bot": null}], "hints": false, "best_of": 3, "games": 0}, "cuts": [[{"seat": 0, "card": "2D"}, {"seat": 1, "card": "7C"}]], "dealer": 0, "earlier": []}');
INSERT INTO "moves" VALUES('bff1643f1a20029cea9ff0704a624d24',1,1,'{"action": {"do": "deal", "hands": ["7D 2C QD 8S 2H TC", "6S AH 4D QC TD KD"], "crib": "", "starter": "4C"}, "seconds": 0.0, "aid": "automatic"}');
INSERT INTO "moves" VALUES('bff1643f1a20029cea9ff0704a624d24',1,2,'{"action": {"do": "discard", "seat": 1, "cards": "AH 4D"}, "seconds": 0.0, "aid": "unaided"}');
INSERT INTO "moves" VALUES('bff1643f1a20029cea9ff0704a624d24',1,3,'{"action": {"do": "discard", "seat": 0, "cards": "2C 2H"}, "seconds": 0.0, "aid": "unaided"}');
INSERT INTO "moves" VALUES('bff1643f1a20029cea9ff0704a624d24',1,4,'{"action": {"do": "play", "seat": 1, "card": "6S"}, "seconds": 0.0, "aid": "unaided"}');
INSERT INTO "moves" VALUES('bff1643f1a20029cea9ff0704a624d24',1,5,'{"action": {"do": "play", "seat": 0, "card": "7D"}, "seconds": 0.0, "aid": "unaided"}');
INSERT INTO "moves" VALUES('bff1643f1a20029cea9ff0704a624d24',1,6,'{"action": {"do": "play", "seat": 1, "card": "TD"}, "seconds": 0.0, "aid": "unaided"}');
INSERT INTO "moves" VALUES('bff1643f1a20029cea9ff0704a624d24',1,7,'{"action": {"do": "play", "seat": 0, "card": "8S"}, "seconds": 0.0, "aid": "unaided"}');
INSERT INTO "moves" VALUES('bff1643f1a20029cea9ff0704a624d24',1,8,'{"action": {"do": "play", "seat": 1, "card": "QC"}, "seconds": 0.0, "aid": "unaided"}');
INSERT INTO "moves" VALUES('bff1643f1a20029cea9ff0704a624d24',1,9,'{"action": {"do": "play", "seat": 0, "card": "TC"}, "seconds": 0.0, "aid": "unaided"}');
INSERT INTO "moves" VALUES('bff1643f1a20029cea9ff0704a624d24',1,10,'{"action": {"do": "play", "seat": 1, "card": "KD"}, "seconds": 0.0, "aid": "unaided"}');
INSERT INTO "moves" VALUES('bff1643f1a20029cea9ff0704a624d24',1,11,'{"action": {"do": "play", "seat": 0, "card": "QD"}, "seconds": 0.0, "aid": "unaided"}');
INSERT INTO "moves" VALUES('bff1643f1a20029cea9ff0704a624d24',1,12,'{"action": {"do": "claim", "seat": 1, "points": 0}, "seconds": 4.0, "aid": "unaided"}');
INSERT INTO "moves" VALUES('bff1643f1a20029cea9ff0704a624d24',1,13,'{"action": {"do": "call", "seat": 0, "points": 0}, "seconds": 4.0, "aid": "unaided"}');
INSERT INTO "moves" VALUES('bff1643f1a20029cea9ff0704a624d24',1,14,'{"action": {"do": "claim", "seat": 0, "points": 2}, "seconds": 4.0, "aid": "unaided"}');
INSERT INTO "moves" VALUES('bff1643f1a20029cea9ff0704a624d24',1,15,'{"action": {"do": "call", "seat": 1, "points": 2}, "seconds": 4.0, "aid": "unaided"}');
INSERT INTO "moves" VALUES('bff1643f1a20029cea9ff0704a624d24',1,16,'{"action": {"do": "claim", "seat": 0, "points": 4}, "seconds": 4.0, "aid": "unaided"}');
INSERT INTO "moves" VALUES('bff1643f1a20029cea9ff0704a624d24',1,17,'{"action": {"do": "call", "seat": 1, "points": 4}, "seconds": 4.0, "aid": "unaided"}');
INSERT INTO "moves" VALUES('bff1643f1a20029cea9ff0704a624d24',2,0,'{"setup": {"rules": {"players": 2, "teams": 0, "mugging": true, "score_limit": 121, "rounds": 1, "thinking_time": 0, "four_card_crib_flush": false, "called_muggins": true}, "players": [{"name": "North", "bot": null}, {"name": "South", "bot": null}], "hints": false, "best_of": 3, "games": 0}, "cuts": [], "dealer": 1, "earlier": [{"scores": [9, 1], "winners": [0], "rounds": 1}]}');
INSERT INTO "moves" VALUES('bff1643f1a20029cea9ff0704a624d24',2,1,'{"action": {"do": "deal", "hands": ["7C KH KS 5H 6H 6C", "3H 8C QD TC KD 8D"], "crib": "", "starter": "AH"}, "seconds": 0.0, "aid": "automatic"}');
INSERT INTO "moves" VALUES('bff1643f1a20029cea9ff0704a624d24',2,2,'{"action": {"do": "discard", "seat": 0, "cards": "5H 6C"}, "seconds": 0.0, "aid": "unaided"}');
INSERT INTO "moves" VALUES('bff1643f1a20029cea9ff0704a624d24',2,3,'{"action": {"do": "discard", "seat": 1, "cards": "3H 8C"}, "seconds": 0.0, "aid": "unaided"}');
CREATE TABLE tables (
    id TEXT PRIMARY KEY, code TEXT UNIQUE NOT NULL, opener TEXT NOT NULL, touched REAL NOT NULL, state TEXT NOT NULL
);
INSERT INTO "tables" VALUES('bff1643f1a20029cea9ff0704a624d24','489979225','502f65c48969ac4963420790130ec4990c59eb837de86df1e1cb48a22ef8d6c7',1.7982138715637340546e+09,'{"table": "bff1643f1a20029cea9ff0704a624d24", "code": "489979225", "rules": {"players": 2, "teams": 0, "mugging": true, "score_limit": 121, "rounds": 1, "thinking_time": 0, "four_card_crib_flush": false, "called_muggins": true}, "hints": false, "seats": [{"name": "North", "bot": null, "stand_in": false}, {"name": "South", "bot": null, "stand_in": false}], "members": [{"number": 1, "token_hash": "502f65c48969ac4963420790130ec4990c59eb837de86df1e1cb48a22ef8d6c7", "names": ["North"], "seats": [0], "chats_sent": 0, "came_at_chat": 0, "came_at_game": 0, "came_at_move": 0}, {"number": 2, "token_hash": "2930e706c43eb3f715a0182b9488c1d7c2740663fe44ded2b5d07ba3e750400e", "names": ["South"], "seats": [1], "chats_sent": 1, "came_at_chat": 0, "came_at_game": 0, "came_at_move": 0}], "master": 1, "numbered": 2, "admits": "watchers", "game": 2, "ended": false, "chat": [{"number": 1, "person": 2, "name": "South", "text": "well played"}], "held_chat": [], "best_of": 3, "games": 0}');
CREATE INDEX tables_by_opener ON tables (opener);
COMMIT;
PRAGMA user_version = 1;
