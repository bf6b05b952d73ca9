BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE blobs (
	digest VARCHAR NOT NULL, 
	data BLOB NOT NULL, 
	PRIMARY KEY (digest)
);
INSERT INTO "blobs" VALUES('635ea951d4e6055fd818534dbbe5d8eb7579e27c6b216dbacb0b74ce453c428f',X'2D2D2D0A6E616D653A207573652D6D616B652D746573742D696E73746561642D6F662D6D616B652D74657374730A6465736372697074696F6E3A202755736520606D616B6520746573746020696E7374656164206F6620606D616B65207465737473602C207768696368206661696C73207769746820606D616B653A202A2A2A204E6F2072756C6520746F206D616B6520746172676574202727746573747327272E2053746F70602E270A2D2D2D0A0A55736520606D616B6520746573746020696E7374656164206F6620606D616B65207465737473602C207768696368206661696C73207769746820606D616B653A202A2A2A204E6F2072756C6520746F206D616B652074617267657420277465737473272E2053746F70602E0A0A5468697320676F74207061737420746865206572726F7220696E2033206561726C69657220636F6E766572736174696F6E732E0A');
INSERT INTO "blobs" VALUES('df5b39224c9ec90700b040836f1d9a03a48a11b639d1474745d056e049e9130a',X'2D2D2D0A6E616D653A206275696C640A6465736372697074696F6E3A204275696C64696E67207468652070726F6A6563742E0A2D2D2D0A0AE58588E8BF90E8A18CE69E84E5BBBAE380820A');
INSERT INTO "blobs" VALUES('a8076d3d28d21e02012b20eaf7dbf75409a6277134439025f282e368e3305abf',X'23212F62696E2F73680A');
INSERT INTO "blobs" VALUES('c2341b0fa909e7d1c470ac6586bf6c2a87e3fb0cfca6adf146c2ea380a21a9c5',X'2D2D2D0A6E616D653A206275696C640A6465736372697074696F6E3A204275696C64696E67207468652070726F6A6563742E0A2D2D2D0A0A4275696C642074776963652E0A');
INSERT INTO "blobs" VALUES('bf63092b2d447d36ca9ae93c73d9d421b99436f6d0b00f83592e136cf80c10c9',X'2D2D2D0A6E616D653A20736869700A6465736372697074696F6E3A204275696C64696E67207468652070726F6A6563742E0A2D2D2D0A0A53686970206F6E204D6F6E646179732E0A');
INSERT INTO "blobs" VALUES('48e366b7a5c455ae3f94aa802654884d545375f4b9f0f186f1dd1e59645f2535',X'2D2D2D0A6E616D653A207573652D746162730A6465736372697074696F6E3A2055736520746162732E0A2D2D2D0A0A55736520746162732E0A');
INSERT INTO "blobs" VALUES('5c0390900e895e240ddf1660a2469aa5aa0af94ad2bb324d45339fb0aeac0a7f',X'2D2D2D0A6E616D653A207772697465722D636F6E737469747574696F6E0A6465736372697074696F6E3A2054686520636F6E737469747574696F6E206F66207772697465722E0A2D2D2D0A0A23206167656E742E6D640A0A5772697465207468652073686F7027732074657874732E0A0A23206964656E746974792E6D640A0A596F7572206E616D65206973207772697465722E0A');
CREATE TABLE episodes (
	id VARCHAR NOT NULL, 
	agent VARCHAR NOT NULL, 
	host VARCHAR NOT NULL, 
	project VARCHAR NOT NULL, 
	cwd VARCHAR NOT NULL, 
	source VARCHAR NOT NULL, 
	started_at VARCHAR NOT NULL, 
	ended_at VARCHAR NOT NULL, 
	success BOOLEAN, 
	learnable BOOLEAN NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "episodes" VALUES('f896a2cfb2631ac7168191b641ba0fea','default','python','shop','/srv/shop','','2027-01-04T12:04:28.387465+00:00','2027-01-04T12:04:34.328513+00:00',0,1);
INSERT INTO "episodes" VALUES('bfc2c6a9bebfaaf58d637ff927c611f2','default','python','shop','/srv/shop','','2027-01-04T12:04:28.390659+00:00','2027-01-04T12:04:28.403917+00:00',NULL,1);
INSERT INTO "episodes" VALUES('fba9f36814d8f5c603dafbbd04f6e9d6','default','python','shop','/srv/shop','','2027-01-04T12:04:28.404515+00:00','2027-01-04T12:04:28.405166+00:00',NULL,1);
INSERT INTO "episodes" VALUES('630b4e5c0865a9c51a7c70f6bcef6707','default','python','shop','/srv/shop','','2027-01-04T12:04:32.037386+00:00','2027-01-04T12:04:32.059507+00:00',1,1);
CREATE TABLE files (
	folder VARCHAR NOT NULL, 
	path VARCHAR NOT NULL, 
	blob VARCHAR NOT NULL, 
	executable BOOLEAN NOT NULL, 
	PRIMARY KEY (folder, path), 
	FOREIGN KEY(blob) REFERENCES blobs (digest)
);
INSERT INTO "files" VALUES('0622514423bbe18aebd99f7b20960dd416cddc5e996f464f7c0fab63bd53a370','SKILL.md','635ea951d4e6055fd818534dbbe5d8eb7579e27c6b216dbacb0b74ce453c428f',0);
INSERT INTO "files" VALUES('d13868f310853073ffe488108acb870c112f7e6e411329a82bc94f30e5e00552','SKILL.md','df5b39224c9ec90700b040836f1d9a03a48a11b639d1474745d056e049e9130a',0);
INSERT INTO "files" VALUES('d13868f310853073ffe488108acb870c112f7e6e411329a82bc94f30e5e00552','bin/go','a8076d3d28d21e02012b20eaf7dbf75409a6277134439025f282e368e3305abf',1);
INSERT INTO "files" VALUES('12de391f7473bba0013e4b78e61af1d4c4004b3d1a9b971f9271b63e02fd2612','SKILL.md','c2341b0fa909e7d1c470ac6586bf6c2a87e3fb0cfca6adf146c2ea380a21a9c5',0);
INSERT INTO "files" VALUES('f10dc9ba0974e0fe762e3a01a1ca8d48022ec9c29dc7d66ac256e5a10f08c0c6','SKILL.md','bf63092b2d447d36ca9ae93c73d9d421b99436f6d0b00f83592e136cf80c10c9',0);
INSERT INTO "files" VALUES('893bd3419c2e34fa298607f89209edd126e2bd0a20960022331f94acfc38e902','SKILL.md','48e366b7a5c455ae3f94aa802654884d545375f4b9f0f186f1dd1e59645f2535',0);
INSERT INTO "files" VALUES('3495e2d50a3ffb586b659d92e394f72b76528bd50cf224461c49f40d0189f6fb','SKILL.md','5c0390900e895e240ddf1660a2469aa5aa0af94ad2bb324d45339fb0aeac0a7f',0);
CREATE TABLE ledger (
	position INTEGER NOT NULL, 
	at VARCHAR NOT NULL, 
	actor VARCHAR NOT NULL, 
	action VARCHAR NOT NULL, 
	subject VARCHAR NOT NULL, 
	facts VARCHAR NOT NULL, 
	payload VARCHAR NOT NULL, 
	hash VARCHAR NOT NULL, 
	previous VARCHAR NOT NULL, 
	PRIMARY KEY (position), 
	UNIQUE (previous)
);
INSERT INTO "ledger" VALUES(1,'2027-01-04T12:04:30.042763+00:00','person:tester','episode.stored','f896a2cfb2631ac7168191b641ba0fea','{"steps":3,"success":null,"learnable":true}','','ff37c46e561e95ca5cdbdd336194401e71aa4d40295cf2e037d4226c333fcb10','0000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "ledger" VALUES(2,'2027-01-04T12:04:30.057815+00:00','person:tester','episode.stored','bfc2c6a9bebfaaf58d637ff927c611f2','{"steps":3,"success":null,"learnable":true}','','8b7ff4b1160fa738d441b2351cc1c4cac25f96fdb973824c04e74af3da53d0a9','ff37c46e561e95ca5cdbdd336194401e71aa4d40295cf2e037d4226c333fcb10');
INSERT INTO "ledger" VALUES(3,'2027-01-04T12:04:30.057860+00:00','person:tester','episode.stored','fba9f36814d8f5c603dafbbd04f6e9d6','{"steps":3,"success":null,"learnable":true}','','ca1bc3b3f21fb73c1827a86353f711a8e12d8f9d65e2f47ca01c3b12ef2d0599','8b7ff4b1160fa738d441b2351cc1c4cac25f96fdb973824c04e74af3da53d0a9');
INSERT INTO "ledger" VALUES(4,'2027-01-04T12:04:30.436362+00:00','evolve:review','review.start_review','default','{"state":"REVIEWING"}','','eec4b9a5ffcc8640d604d456d72cbdfdb261e8c15e8e27a01e31ac4ee0bc816f','ca1bc3b3f21fb73c1827a86353f711a8e12d8f9d65e2f47ca01c3b12ef2d0599');
INSERT INTO "ledger" VALUES(5,'2027-01-04T12:04:30.636335+00:00','evolve:recovery','skill.created','7e51e2fdb47e7549','{"status":"pending","live":null}','fa36908a59bf7dda46c192d0cfc17ce43bc7ad9bc209abe4232b1609e72b0ea2','d736cd34c8d28a6fd868a20f56decf9ae271e2249ed0c6e77ca460a65e4e5145','eec4b9a5ffcc8640d604d456d72cbdfdb261e8c15e8e27a01e31ac4ee0bc816f');
INSERT INTO "ledger" VALUES(6,'2027-01-04T12:04:30.659721+00:00','evolve:recovery','version.quarantined','7e51e2fdb47e7549@1','{"status":"held","trust":"DRAFT","origin":"learned"}','3af0b258af87c44be33d5199ab4db659cf32acfdd1ff119bdfaf6150b2bbf335','2eaeae25b482bc7ccea036d54aac9dafe8a573443a0d2e8a1885bd489e7f25c4','d736cd34c8d28a6fd868a20f56decf9ae271e2249ed0c6e77ca460a65e4e5145');
INSERT INTO "ledger" VALUES(7,'2027-01-04T12:04:30.661711+00:00','evolve:review','review.quarantine','default','{"state":"QUARANTINED"}','','6079a15fdc77ad911a9211f1ee46020a534c82d2447d76a345acdfadf8e8aba8','2eaeae25b482bc7ccea036d54aac9dafe8a573443a0d2e8a1885bd489e7f25c4');
INSERT INTO "ledger" VALUES(8,'2027-01-04T12:04:31.622722+00:00','evolve:gate','version.activated','7e51e2fdb47e7549@1','{"status":"live","trust":"VALIDATED","origin":"learned"}','cedf2bea5d0953583c7179c800a038afad0d6ffca8baefaf34aa0a6f6be01ff2','5a290b583ed3d9301bd8e7e23b20808e0afb867dcf7fc90f601d6a03a4799953','6079a15fdc77ad911a9211f1ee46020a534c82d2447d76a345acdfadf8e8aba8');
INSERT INTO "ledger" VALUES(9,'2027-01-04T12:04:31.622998+00:00','evolve:gate','skill.activated','7e51e2fdb47e7549','{"status":"active","live":1}','efd6340455e608b559dea7cc1deb2d873497e91405f2271c5e137620ecae6113','643588226c0a419884d787bf93bb52d93c99cee35c2d066cb9a3fcabbfc21606','5a290b583ed3d9301bd8e7e23b20808e0afb867dcf7fc90f601d6a03a4799953');
INSERT INTO "ledger" VALUES(10,'2027-01-04T12:04:31.636375+00:00','evolve:review','review.scan_pass','default','{"state":"APPLIED"}','','e9f26fce891481aaae0bdbd7566c629782441733e207d4035708d0b894bd1069','643588226c0a419884d787bf93bb52d93c99cee35c2d066cb9a3fcabbfc21606');
INSERT INTO "ledger" VALUES(11,'2027-01-04T12:04:31.923827+00:00','person:tester','version.trial-started','7e51e2fdb47e7549@1','{"status":"live","trust":"VALIDATED","origin":"learned"}','17d1578c3b00d55346ddce322d15e7011495af3b22fb201c7350be9e04ae30c5','ec8155d91c85039661a0ecfa2120f19cb160b2564ca083b99cb3fe2c909bd17b','e9f26fce891481aaae0bdbd7566c629782441733e207d4035708d0b894bd1069');
INSERT INTO "ledger" VALUES(12,'2027-01-04T12:04:32.082394+00:00','person:tester','episode.stored','630b4e5c0865a9c51a7c70f6bcef6707','{"steps":3,"success":true,"learnable":true}','','957ee6b20f733297e5bd2c4e55cc62b4ebb4319b7c8c7026f6705c694d87c787','ec8155d91c85039661a0ecfa2120f19cb160b2564ca083b99cb3fe2c909bd17b');
INSERT INTO "ledger" VALUES(13,'2027-01-04T12:04:32.082434+00:00','person:tester','episode.stored','7aaf94f9cb8eeb34bebd75630a4c2e5a','{"steps":1,"success":null,"learnable":true}','','45af33d1b01f898e93ddb688c6d93ea33a0356e71cb1fe5b4c697a8637a07088','957ee6b20f733297e5bd2c4e55cc62b4ebb4319b7c8c7026f6705c694d87c787');
INSERT INTO "ledger" VALUES(14,'2027-01-04T12:04:32.156852+00:00','person:tester','episode.forgotten','7aaf94f9cb8eeb34bebd75630a4c2e5a','{}','','1ab7a7a38dcccc5048bda5392ac7a3e7c02af5135b0319d3d8fd99bfb9971e0a','45af33d1b01f898e93ddb688c6d93ea33a0356e71cb1fe5b4c697a8637a07088');
INSERT INTO "ledger" VALUES(15,'2027-01-04T12:04:32.391792+00:00','person:tester','skill.created','0be5d0d3072cbbd4','{"status":"pending","live":null}','0a434d5ca95ab7c2638a51e0ce5c508d65d00b86964e99926725f059acb232ec','9eb0528793174ead2463244a97ab2d0911b002b79d247414b1cd8c325c3bd90a','1ab7a7a38dcccc5048bda5392ac7a3e7c02af5135b0319d3d8fd99bfb9971e0a');
INSERT INTO "ledger" VALUES(16,'2027-01-04T12:04:32.393567+00:00','person:tester','version.quarantined','0be5d0d3072cbbd4@1','{"status":"held","trust":"DRAFT","origin":"imported"}','bc2d3200fc063403e0a60e4229e53fd4d22930cf34816b8d22c715cf5a72664a','33a5ea07c4c46df4bd5945009317d40f913926839f46df81423ba0aa989aaf30','9eb0528793174ead2463244a97ab2d0911b002b79d247414b1cd8c325c3bd90a');
INSERT INTO "ledger" VALUES(17,'2027-01-04T12:04:33.262211+00:00','evolve:gate','version.activated','0be5d0d3072cbbd4@1','{"status":"live","trust":"VALIDATED","origin":"imported"}','260d790d70e25b67d42f791532899e2816edad2c7adad9d641d45a588b12c2e3','256441ce31a9d49cb3dac475988cbaada90e31806f97ce748ceb76fa2d6bb1b5','33a5ea07c4c46df4bd5945009317d40f913926839f46df81423ba0aa989aaf30');
INSERT INTO "ledger" VALUES(18,'2027-01-04T12:04:33.262563+00:00','evolve:gate','skill.activated','0be5d0d3072cbbd4','{"status":"active","live":1}','b21303816cc30a468e52518d1fced8368864e43bd58e16084f3fe27ea59011c6','a6644b74fcb7fe31e6d7ff36b35147d574310a5dd650a7b3311024f473b89c4c','256441ce31a9d49cb3dac475988cbaada90e31806f97ce748ceb76fa2d6bb1b5');
INSERT INTO "ledger" VALUES(19,'2027-01-04T12:04:33.311478+00:00','person:tester','version.quarantined','0be5d0d3072cbbd4@2','{"status":"held","trust":"DRAFT","origin":"imported"}','302bbcfb5d90d8b2035c85053967a1860a601a5db47cbe7a8417ea8b13a3bc5b','7d81a07391d3721be71cc6de857584e3b43ac0890528556c5c87c100a1c0eefe','a6644b74fcb7fe31e6d7ff36b35147d574310a5dd650a7b3311024f473b89c4c');
INSERT INTO "ledger" VALUES(20,'2027-01-04T12:04:33.405429+00:00','evolve:gate','version.superseded','0be5d0d3072cbbd4@1','{"status":"superseded","trust":"VALIDATED","origin":"imported"}','3aee79cf6868d9246ac8575cf94c57a535d1c203d1202c0c5aca97a7186ee0ac','289f192f780130366af8f00ad0c32e5c0b41d62fe7e2aaa9168e6719228feb64','7d81a07391d3721be71cc6de857584e3b43ac0890528556c5c87c100a1c0eefe');
INSERT INTO "ledger" VALUES(21,'2027-01-04T12:04:33.405594+00:00','evolve:gate','version.activated','0be5d0d3072cbbd4@2','{"status":"live","trust":"VALIDATED","origin":"imported"}','151c04942e7bed8cefc5563f15c72bd0c6b6015eba4cf6ad86f766c9cc2fddd5','26afa77b5d8373f2df211eeadc0010b6acd9a419dd2b904d38cea0ed4d570294','289f192f780130366af8f00ad0c32e5c0b41d62fe7e2aaa9168e6719228feb64');
INSERT INTO "ledger" VALUES(22,'2027-01-04T12:04:33.405773+00:00','evolve:gate','skill.activated','0be5d0d3072cbbd4','{"status":"active","live":2}','5045034a1b7930f5a8b09e48f318d0a60a21e05e5eb04ab9d1016828ec903189','7a4dfb434b5743e0b3a9ad85c6107a6fa0451453a1ca012fff548b5611167670','26afa77b5d8373f2df211eeadc0010b6acd9a419dd2b904d38cea0ed4d570294');
INSERT INTO "ledger" VALUES(23,'2027-01-04T12:04:33.498122+00:00','person:tester','skill.withdrawn','0be5d0d3072cbbd4','{"status":"pending","live":null}','cb57db3606bae9efbea5b034d8613c2a7bb67c2ff11689284bc0e30fe5638d8f','ea4809df8c0410ab640f48120c26933b6f517e9406c07ba37300bc193805a2e7','7a4dfb434b5743e0b3a9ad85c6107a6fa0451453a1ca012fff548b5611167670');
INSERT INTO "ledger" VALUES(24,'2027-01-04T12:04:33.498374+00:00','person:tester','version.revoked','0be5d0d3072cbbd4@2','{"status":"revoked","trust":"DRAFT","origin":"imported"}','ea5cbb58c80e5474238e2289727a8fa0657140f26eeb53c1246bb563e33d9fa4','2bed1468012453d9daea02421aa7fd643f91ca52ed7b8a0aac73bce995813ac9','ea4809df8c0410ab640f48120c26933b6f517e9406c07ba37300bc193805a2e7');
INSERT INTO "ledger" VALUES(25,'2027-01-04T12:04:33.597593+00:00','person:tester','version.restored','0be5d0d3072cbbd4@1','{"status":"live","trust":"VALIDATED","origin":"imported"}','991ae29a1aae79458ecd1af972340fe84d157d0565d84342549f2b92f1e8c897','31b5bd50c0b35107fb58cc7805cdd55a103a1828b804b449ad1edbeda7853ece','2bed1468012453d9daea02421aa7fd643f91ca52ed7b8a0aac73bce995813ac9');
INSERT INTO "ledger" VALUES(26,'2027-01-04T12:04:33.597856+00:00','person:tester','skill.activated','0be5d0d3072cbbd4','{"status":"active","live":1}','ceda2252032df3f20219d8a31c58a6a8d544cefff2bb1c2b0b1bbbc022fc4f40','52434710d37bc77b685d76e85417ae2c7ff4006dca4b16ca0aafaf2551a54c99','31b5bd50c0b35107fb58cc7805cdd55a103a1828b804b449ad1edbeda7853ece');
INSERT INTO "ledger" VALUES(27,'2027-01-04T12:04:33.709032+00:00','agent:coder','skill.created','b9f92779e31f5259','{"status":"pending","live":null}','0c469e908c0064d3800ff65b0f63f18c69d28f6a376c82a2d74226c2ea18dc0b','b01d10f9c0a2254a4f7161d540be65b4ab6b89cdae6fdbe8e44cfb8716b6463f','52434710d37bc77b685d76e85417ae2c7ff4006dca4b16ca0aafaf2551a54c99');
INSERT INTO "ledger" VALUES(28,'2027-01-04T12:04:33.709687+00:00','agent:coder','version.quarantined','b9f92779e31f5259@1','{"status":"held","trust":"DRAFT","origin":"learned"}','96d628d3e26dac11d40598735cbd633898d0ce3a34ae6ea259105fb8e68e28a8','e36384b05b10e3d6bc228dfb14237abe298ee4e6e432d9c783d737f2f9b504fa','b01d10f9c0a2254a4f7161d540be65b4ab6b89cdae6fdbe8e44cfb8716b6463f');
INSERT INTO "ledger" VALUES(29,'2027-01-04T12:04:33.785533+00:00','evolve:gate','version.held','b9f92779e31f5259@1','{"status":"held","trust":"DRAFT","origin":"learned"}','a5f0e1c74dc5178632853aee2d4ee3f90b7d017dc1405ccad07e9d6fc99ead5d','aacf4f55099db23e618f95534b39e5b47e683b83f4bae4d822692445588af83b','e36384b05b10e3d6bc228dfb14237abe298ee4e6e432d9c783d737f2f9b504fa');
INSERT INTO "ledger" VALUES(30,'2027-01-04T12:04:33.857361+00:00','person:tester','skill.created','fdb5f1343fc42a4e','{"status":"pending","live":null}','71a95703f5c127ea4dab86d93d1248cc95209d5c2b88560535bb0441b7b78920','82dc4d6abd67d8f714b317619723dc47a3a1d496ca37eb823a7ef3497511cb3d','aacf4f55099db23e618f95534b39e5b47e683b83f4bae4d822692445588af83b');
INSERT INTO "ledger" VALUES(31,'2027-01-04T12:04:33.858229+00:00','person:tester','version.quarantined','fdb5f1343fc42a4e@1','{"status":"held","trust":"DRAFT","origin":"imported"}','5ecbc883deb7e4951f4372093fe582057c860ef73caae701d11fb5b3b4a220eb','df5350f253018b5a78d5d0c1f3dc0db2b5b3e5b26919fd524b5f6aebf5f6f165','82dc4d6abd67d8f714b317619723dc47a3a1d496ca37eb823a7ef3497511cb3d');
INSERT INTO "ledger" VALUES(32,'2027-01-04T12:04:33.953283+00:00','evolve:gate','version.activated','fdb5f1343fc42a4e@1','{"status":"live","trust":"VALIDATED","origin":"imported"}','583587b4af98043eab74011b002470077cecf4d0d4dbba9a9c258e8c17c7fed0','ce27436de680d48adac5b243b2c7bc83f0cf89148916e5e7f24e57eadeed902c','df5350f253018b5a78d5d0c1f3dc0db2b5b3e5b26919fd524b5f6aebf5f6f165');
INSERT INTO "ledger" VALUES(33,'2027-01-04T12:04:33.953471+00:00','evolve:gate','skill.activated','fdb5f1343fc42a4e','{"status":"active","live":1}','1ebf3284d3664f1cb0b9ad2483517e7d5cddbc29521339766b3f52f6f57204e0','4940d5c41a53b0a72336b33db5481de41f714ffe40226b31cdc61948532e3a28','ce27436de680d48adac5b243b2c7bc83f0cf89148916e5e7f24e57eadeed902c');
INSERT INTO "ledger" VALUES(34,'2027-01-04T12:04:34.030998+00:00','person:tester','unit.registered','191c415261817259','{"version":1,"status":"active"}','0f74da7d53d3d04db28311657e8566ab29dfabe57bfecc52eab0987a7159b192','1ee0f221f14a4ed60c4a3cf00f558f7826e4e786a688ef3b42b7f11028fe332b','4940d5c41a53b0a72336b33db5481de41f714ffe40226b31cdc61948532e3a28');
INSERT INTO "ledger" VALUES(35,'2027-01-04T12:04:34.085134+00:00','person:tester','unit.reviewed','191c415261817259','{"version":1,"status":"active"}','dce5d380f30f5f4a7b4bb8ae1e9ffc7cbfd5d5beaa67cac4ccd7c0458617fdd8','2cb2b12a64efdeccf5f1db500c7fec676e0a7bdbbf3f5e488284b3611e6a32c2','1ee0f221f14a4ed60c4a3cf00f558f7826e4e786a688ef3b42b7f11028fe332b');
INSERT INTO "ledger" VALUES(36,'2027-01-04T12:04:34.107554+00:00','person:tester','agent.created','agent-266228366dffcbce','{"rank":"role"}','487e3ba84380b8ee9c449ddddaf66269fea79c2ed51bf030d0afba114d502e60','4d1ac9aa4c11cb8eaeaeab2bcf462700df7d4dcc4e1386cad18c998d9fbe0c36','2cb2b12a64efdeccf5f1db500c7fec676e0a7bdbbf3f5e488284b3611e6a32c2');
INSERT INTO "ledger" VALUES(37,'2027-01-04T12:04:34.138399+00:00','person:tester','skill.created','aed21c25164276ac','{"status":"pending","live":null}','d9446cd213e597074ad69331835d3e89312a541bde3452d7ebc8e928a34408e2','a5f64aa970c17fce0e132d5c82a17c0a437f95d921148b9913c9c41e088717c9','4d1ac9aa4c11cb8eaeaeab2bcf462700df7d4dcc4e1386cad18c998d9fbe0c36');
INSERT INTO "ledger" VALUES(38,'2027-01-04T12:04:34.147507+00:00','person:tester','version.quarantined','aed21c25164276ac@1','{"status":"held","trust":"DRAFT","origin":"imported"}','e460fa134c068a8f7deee813d2d3b12af941802b7817ec3aa2dd98dc7eacea52','2c6bec2cd45c20772fb1aabb0e2181e077dcb730932c5d7e3a9b828601c198d6','a5f64aa970c17fce0e132d5c82a17c0a437f95d921148b9913c9c41e088717c9');
INSERT INTO "ledger" VALUES(39,'2027-01-04T12:04:34.237439+00:00','evolve:gate','version.activated','aed21c25164276ac@1','{"status":"live","trust":"VALIDATED","origin":"imported"}','cde3bd93fe1591c191a1051bd13eb52ff9bee0e2453fac30540acdf277e2ccf2','0288ee46af6014bc0059b5da3ca155baa054c0bae5c281be5484fb77e311af70','2c6bec2cd45c20772fb1aabb0e2181e077dcb730932c5d7e3a9b828601c198d6');
INSERT INTO "ledger" VALUES(40,'2027-01-04T12:04:34.237601+00:00','evolve:gate','skill.activated','aed21c25164276ac','{"status":"active","live":1}','cf135888f566c87d8ce5262bcda157a8c80f3c5a7996cbccfbd28cb9a8ee6612','25e6a0baed38f4f3547060bbb43dd2d41acecad1e28a88b0cb8cf423b3a405c2','0288ee46af6014bc0059b5da3ca155baa054c0bae5c281be5484fb77e311af70');
INSERT INTO "ledger" VALUES(41,'2027-01-04T12:04:34.348700+00:00','person:tester','episode.grew','f896a2cfb2631ac7168191b641ba0fea','{"steps":0,"success":false,"learnable":true}','','f83a3ead41b3819b504569fab9b1ba461b177e9bece2415333f7857fb98b468f','25e6a0baed38f4f3547060bbb43dd2d41acecad1e28a88b0cb8cf423b3a405c2');
CREATE TABLE ledger_head (
	id INTEGER NOT NULL, 
	position INTEGER NOT NULL, 
	hash VARCHAR NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "ledger_head" VALUES(1,41,'f83a3ead41b3819b504569fab9b1ba461b177e9bece2415333f7857fb98b468f');
CREATE TABLE links (
	link VARCHAR NOT NULL, 
	value VARCHAR NOT NULL, 
	version VARCHAR NOT NULL, 
	PRIMARY KEY (link, value, version), 
	FOREIGN KEY(version) REFERENCES versions (id)
);
INSERT INTO "links" VALUES('episode','bfc2c6a9bebfaaf58d637ff927c611f2','7e51e2fdb47e7549@1');
INSERT INTO "links" VALUES('episode','fba9f36814d8f5c603dafbbd04f6e9d6','7e51e2fdb47e7549@1');
INSERT INTO "links" VALUES('signature','166e119b03d49ae8','7e51e2fdb47e7549@1');
INSERT INTO "links" VALUES('digest','0622514423bbe18aebd99f7b20960dd416cddc5e996f464f7c0fab63bd53a370','7e51e2fdb47e7549@1');
INSERT INTO "links" VALUES('source','recovery launch make tests > make test','7e51e2fdb47e7549@1');
INSERT INTO "links" VALUES('episode','f896a2cfb2631ac7168191b641ba0fea','7e51e2fdb47e7549@1');
INSERT INTO "links" VALUES('source','person:tester build','0be5d0d3072cbbd4@1');
INSERT INTO "links" VALUES('digest','d13868f310853073ffe488108acb870c112f7e6e411329a82bc94f30e5e00552','0be5d0d3072cbbd4@1');
INSERT INTO "links" VALUES('source','person:tester build','0be5d0d3072cbbd4@2');
INSERT INTO "links" VALUES('digest','12de391f7473bba0013e4b78e61af1d4c4004b3d1a9b971f9271b63e02fd2612','0be5d0d3072cbbd4@2');
INSERT INTO "links" VALUES('parent','0be5d0d3072cbbd4@1','0be5d0d3072cbbd4@2');
INSERT INTO "links" VALUES('digest','f10dc9ba0974e0fe762e3a01a1ca8d48022ec9c29dc7d66ac256e5a10f08c0c6','b9f92779e31f5259@1');
INSERT INTO "links" VALUES('source','agent:coder ship','b9f92779e31f5259@1');
INSERT INTO "links" VALUES('source','note:9cfeac12d2d8267e','fdb5f1343fc42a4e@1');
INSERT INTO "links" VALUES('digest','893bd3419c2e34fa298607f89209edd126e2bd0a20960022331f94acfc38e902','fdb5f1343fc42a4e@1');
INSERT INTO "links" VALUES('digest','3495e2d50a3ffb586b659d92e394f72b76528bd50cf224461c49f40d0189f6fb','aed21c25164276ac@1');
INSERT INTO "links" VALUES('source','constitution:writer:2027-01-04T12:04:34.107606+00:00','aed21c25164276ac@1');
CREATE TABLE payloads (
	position INTEGER NOT NULL, 
	salt VARCHAR NOT NULL, 
	detail VARCHAR NOT NULL, 
	PRIMARY KEY (position)
);
INSERT INTO "payloads" VALUES(5,'9267931a37f62350c2c9e7885b3e5414','{"name":"use-make-test-instead-of-make-tests","seal":"40b1b0e88cdd9fdcbd1c5bcca33be35602afd6be4e54bfa46f499e46799cf249"}');
INSERT INTO "payloads" VALUES(6,'0de2fbadc546440bebf20720de80a933','{"name":"use-make-test-instead-of-make-tests","seal":"1b37402f1abdbb0effd248cb81c1eb348daa97537e3978aa133c337c2e1f578c"}');
INSERT INTO "payloads" VALUES(8,'16b40d42e9c17f392331ae1ce79309c8','{"name":"use-make-test-instead-of-make-tests","seal":"851a51079e8c2f02a1a123d56eb7cac6fed0a41065584eaa92573ccf5b5820b7"}');
INSERT INTO "payloads" VALUES(9,'e461d5785a8db3261ee501d320682d7d','{"name":"use-make-test-instead-of-make-tests","seal":"9420322b667aae32afb5c35263aa8d553bf4d01ba8de6ca65023fac830e44d5b"}');
INSERT INTO "payloads" VALUES(11,'db7d8a28e8d0ca6370337040c7d9e896','{"name":"use-make-test-instead-of-make-tests","seal":"4e1f7e199330bd94f08fbbaac2b3cb35ee355e75c885434688eeea0e0e15b139"}');
INSERT INTO "payloads" VALUES(15,'0f0965b8f52625769a01406eaaf68eb6','{"name":"build","seal":"5874926c61e99ad4d85d5611072fdbb2954acd210165720691fe647373bbcb87"}');
INSERT INTO "payloads" VALUES(16,'23a58399c92ad80ecb1c3165219a53c3','{"name":"build","seal":"d42557d21bfacfe8a8e1d78261e1b3c921cfec6761b166dbc31bc7183e931066"}');
INSERT INTO "payloads" VALUES(17,'b72f760b17af137f027355cb442db913','{"name":"build","seal":"3126de144d090bec78b104118827ed8a0f2285de72f9a6c8791d80749192efee"}');
INSERT INTO "payloads" VALUES(18,'57e85ea58086820166a77ecdb5af842f','{"name":"build","seal":"829e701793de84ccada65be2555bdb92414e924e71368665a11c138ad17aa3ff"}');
INSERT INTO "payloads" VALUES(19,'123cc89a7b6aeb8dc51ee056a76c3950','{"name":"build","seal":"377c45dad351e2bde0f700f014020c73f075337b556bee03dcecc2f5bbd00755"}');
INSERT INTO "payloads" VALUES(20,'0fbfee491b8a2f1d1e79238dde91c356','{"name":"build","seal":"7e0a0e9728bd8e97231ef6aac0181c04555d8cddb5b78d4b1ab75dd0d3c04ccf"}');
INSERT INTO "payloads" VALUES(21,'3914d7cde3a0282b246f25e3c3295dd6','{"name":"build","seal":"9690d900cd20e8e068edd3aae2f5c9b160be26a4036f7f1f79fa52ec39b83c42"}');
INSERT INTO "payloads" VALUES(22,'e813dc1f4aa44b1e0f3bc6b668c7da0f','{"name":"build","seal":"6dd5753f34c7ba4d21971e14148069fcddb4246a00441ff05682285c7110b9b9"}');
INSERT INTO "payloads" VALUES(23,'884d7be093ab0310f2435266c2e5df14','{"name":"build","seal":"5874926c61e99ad4d85d5611072fdbb2954acd210165720691fe647373bbcb87"}');
INSERT INTO "payloads" VALUES(24,'310d775ef73dcde7665e990cbdb71031','{"name":"build","seal":"407eb9b55abf6158c672823e61ad5b9d4ee1319cb2b054ffa4dcc3fe582a9924"}');
INSERT INTO "payloads" VALUES(25,'c9144c74eced86b647524f0f96c861d0','{"name":"build","seal":"3126de144d090bec78b104118827ed8a0f2285de72f9a6c8791d80749192efee"}');
INSERT INTO "payloads" VALUES(26,'ea77e28574bd258f0e8848176872eebf','{"name":"build","seal":"829e701793de84ccada65be2555bdb92414e924e71368665a11c138ad17aa3ff"}');
INSERT INTO "payloads" VALUES(27,'dd9182f9281338469f11c53eee140b61','{"name":"ship","seal":"b0452902088bf2bd1715f067c6fe6bca082212f03bcda9aa559a83381a9c2777"}');
INSERT INTO "payloads" VALUES(28,'050ca2ed1c308cc1837d6c6ad07e5eca','{"name":"ship","seal":"b9b40069c75a03bfb5fdb4a461a78b96eeb79b9a2b0fa45e945fdf6ba77d6df5"}');
INSERT INTO "payloads" VALUES(29,'a0d028e9494f6dbfe7d6b4e11e21e3b3','{"name":"ship","seal":"14d7c7bd65fd8d1a73050ab48847db5a99ec7694ebf3ecfb58554721a33fc94c"}');
INSERT INTO "payloads" VALUES(30,'ea24ea30184fed4d8c6b6dc03832ad7d','{"name":"use-tabs","seal":"5b1102479dc079d507799bfd0b874e948c5d9ae44f2f51f6f240834d5f3df513"}');
INSERT INTO "payloads" VALUES(31,'1d35e92abe675eb123c2c40483339522','{"name":"use-tabs","seal":"08da479606251007ffd4ca62b09baa37c0a28ce0b4d7069c7f5c80fa6f72c347"}');
INSERT INTO "payloads" VALUES(32,'729c1d6ee63d1f381c9a5cadf87c6016','{"name":"use-tabs","seal":"8e459e93d06955353ea5ef0d70e5ecaddc76d00ac9c8ede6e5757a3248fa459b"}');
INSERT INTO "payloads" VALUES(33,'1f376278c1e0198e84f28ad8ef21ec34','{"name":"use-tabs","seal":"67e2c7b702b26e9d52eaf025989f1acb9a7652f7e3a30aaa1f70d88d6b3dfeb6"}');
INSERT INTO "payloads" VALUES(34,'944a2b40905dd2dfc85d757c0efe339f','{"name":"careful"}');
INSERT INTO "payloads" VALUES(35,'a16d94cf66b487c70c1cb5becaa45018','{"name":"careful","task_type":"api-route","outcome":"passed"}');
INSERT INTO "payloads" VALUES(36,'ee4760c68d49b3f5a0bb2a96638962ee','{"name":"writer"}');
INSERT INTO "payloads" VALUES(37,'badcbc6047d8e0e409a9f44b019fa09b','{"name":"writer-constitution","seal":"a489ca7a1c2b84aed60ef4dc63e19c494221321f6ec361bb052f7ac5f095dc56"}');
INSERT INTO "payloads" VALUES(38,'32f6ccbd2434c5ae8dedb45c59d8a0e0','{"name":"writer-constitution","seal":"622a0996063d64d67cbede7ebdb8a30eebfbf47ee1795cc2202c25cfe0647941"}');
INSERT INTO "payloads" VALUES(39,'544aa8a6ac7a68acc90302f9b81e9f15','{"name":"writer-constitution","seal":"ca8f661440e16b20809771c3514ed705a915f9c3c1386179795fdc896750b46e"}');
INSERT INTO "payloads" VALUES(40,'4c1144db27f606e1d9f2e8b69ca122b2','{"name":"writer-constitution","seal":"4aaae42b7de4a458a416239de0fc0ebcc85effd3e063176332cc7c9f8c1805ff"}');
CREATE TABLE records (
	namespace VARCHAR NOT NULL, 
	"key" VARCHAR NOT NULL, 
	revision INTEGER NOT NULL, 
	episode VARCHAR, 
	data VARCHAR NOT NULL, 
	PRIMARY KEY (namespace, "key")
);
INSERT INTO "records" VALUES('evolve.gate','rules',1,NULL,'{"revisions":{"rules":"df19af89e3399fc2"}}');
INSERT INTO "records" VALUES('evolve.review','default',3,NULL,'{"state":"APPLIED","failures":0,"cursors":{"skills":9},"drafts":[],"holder":"1735e99731b9d833","expires_at":"2027-01-04T12:34:30.435437Z","error":""}');
INSERT INTO "records" VALUES('evolve.retention','steps',2,NULL,'{"marks":[["2027-01-04T12:04:31.888677Z",9]],"expired":0}');
INSERT INTO "records" VALUES('evolve.trial','7e51e2fdb47e7549@1',2,NULL,'{"started_at":"2027-01-04T12:04:31.909854Z","until":null,"bets":{"served":{"episodes":1,"total":1.0},"withheld":{"episodes":0,"total":0.0},"on_help":[0.02016,0.08256000000000001,0.5940000000000001,0.39899999999999997],"on_harm":[0.01984,0.07744,0.506,0.301]}}');
INSERT INTO "records" VALUES('evolve.delivery','7e51e2fdb47e7549@1/630b4e5c0865a9c51a7c70f6bcef6707/index',1,'630b4e5c0865a9c51a7c70f6bcef6707','{"version":"7e51e2fdb47e7549@1","layer":"index","at":"2027-01-04T12:04:32.048748Z","tokens":37,"trial":0.2,"withheld":false}');
INSERT INTO "records" VALUES('evolve.delivery','7e51e2fdb47e7549@1/630b4e5c0865a9c51a7c70f6bcef6707/failure',1,'630b4e5c0865a9c51a7c70f6bcef6707','{"version":"7e51e2fdb47e7549@1","layer":"failure","at":"2027-01-04T12:04:32.050768Z","tokens":51,"trial":0.2,"withheld":false}');
INSERT INTO "records" VALUES('ingest.forgotten','c0e6a2bf137cf3fa6b6ab317',1,NULL,'{}');
INSERT INTO "records" VALUES('ingest.forgotten','88cfabb74dc6e209511c6cae',1,NULL,'{}');
INSERT INTO "records" VALUES('routing.units','careful',3,NULL,'{"model":"m","prompt":"p","tools":["bash"],"version":1,"parent":null,"generation":0,"status":"active","reviewed_at":"2027-01-04T12:04:34.084753Z","tallies":{"api-route":{"reviews":1,"first_passes":1,"fixed_passes":0,"fix_rounds":0,"unreviewed":0,"scored":0,"score_total":0.0,"cost":0.0,"kinds":{}}},"evidence":{"api-route":[1.0,1.0,1.0,1.0]},"overall":[1.0,1.0,1.0,1.0]}');
INSERT INTO "records" VALUES('routing.types','api-route',1,NULL,'{"pinned":null,"examples":0,"terms":{}}');
INSERT INTO "records" VALUES('routing.state','router',2,NULL,'{"decisions":1,"pooling":0.10000000000000002}');
INSERT INTO "records" VALUES('routing.decisions','1',1,NULL,'{"choice":{"id":1,"unit":"careful","version":1,"task_type":"api-route","inferred":false,"task":"","ground":"score","strategy":"pooled","contenders":[{"unit":"careful","score":0.8734130348385798,"reviews":0,"first_passes":0,"factors":{"own":0.8,"pooled":0.8,"pooling":0.1,"bonus":0.07341303483857976}}],"actor":"person:tester","at":"2027-01-04T12:04:34.041983Z","outcome":"unknown"}}');
INSERT INTO "records" VALUES('agents.agent','writer',2,NULL,'{"rank":"role","superior":null,"status":"created","reason":"","created_at":"2027-01-04T12:04:34.107606Z","graduated_at":null,"constitution":"aed21c25164276ac","pipeline":[]}');
INSERT INTO "records" VALUES('evolve.trial.observation','7e51e2fdb47e7549@1/630b4e5c0865a9c51a7c70f6bcef6707',1,'630b4e5c0865a9c51a7c70f6bcef6707','{"outcome":1.0}');
INSERT INTO "records" VALUES('evolve.application','7e51e2fdb47e7549@1/630b4e5c0865a9c51a7c70f6bcef6707',1,'630b4e5c0865a9c51a7c70f6bcef6707','{"version":"7e51e2fdb47e7549@1","at":"2027-01-04T12:04:32.059231Z","fix":true,"misfired":false}');
INSERT INTO "records" VALUES('evolve.application.cursor','cursor',1,NULL,'{"position":12,"versions":["fdb5f1343fc42a4e@1","7e51e2fdb47e7549@1","0be5d0d3072cbbd4@1","aed21c25164276ac@1"]}');
INSERT INTO "records" VALUES('evolve.curation','last',1,NULL,'{"at":"2027-01-04T12:04:34.587244Z"}');
CREATE TABLE skills (
	id VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	kind VARCHAR NOT NULL, 
	status VARCHAR NOT NULL, 
	live INTEGER, 
	scope JSON NOT NULL, 
	pinned BOOLEAN NOT NULL, 
	merged_into VARCHAR, 
	PRIMARY KEY (id), 
	UNIQUE (name)
);
INSERT INTO "skills" VALUES('7e51e2fdb47e7549','use-make-test-instead-of-make-tests','skill','active',1,'null',0,NULL);
INSERT INTO "skills" VALUES('0be5d0d3072cbbd4','build','skill','active',1,'null',0,NULL);
INSERT INTO "skills" VALUES('b9f92779e31f5259','ship','skill','pending',NULL,'null',0,NULL);
INSERT INTO "skills" VALUES('fdb5f1343fc42a4e','use-tabs','note','active',1,'null',0,NULL);
INSERT INTO "skills" VALUES('aed21c25164276ac','writer-constitution','charter','active',1,'null',0,NULL);
CREATE TABLE steps (
	position INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	id VARCHAR NOT NULL, 
	episode VARCHAR NOT NULL, 
	kind VARCHAR NOT NULL, 
	at VARCHAR NOT NULL, 
	thread VARCHAR NOT NULL, 
	batch VARCHAR NOT NULL, 
	tool VARCHAR NOT NULL, 
	result VARCHAR NOT NULL, 
	signature_key VARCHAR, 
	signature VARCHAR, 
	input VARCHAR NOT NULL, 
	text VARCHAR NOT NULL, 
	UNIQUE (id), 
	FOREIGN KEY(episode) REFERENCES episodes (id)
);
INSERT INTO "steps" VALUES(1,'f896a2cfb2631ac7168191b641ba0fea/task/8b824752e','f896a2cfb2631ac7168191b641ba0fea','prompt','2027-01-04T12:04:28.387442+00:00','','','','succeeded',NULL,NULL,'{}','Run the tests.');
INSERT INTO "steps" VALUES(2,'2ccdd9399efb000c3b70dac2e90df17f','f896a2cfb2631ac7168191b641ba0fea','call','2027-01-04T12:04:28.389613+00:00','','','bash','failed','166e119b03d49ae8','["unknown_command","bash","make: *** No rule to make target ''tests''. Stop.","make"]','{"command":"make tests"}','make: *** No rule to make target ''tests''.  Stop.');
INSERT INTO "steps" VALUES(3,'728749f90f895ff245ffac8b211c9d3a','f896a2cfb2631ac7168191b641ba0fea','call','2027-01-04T12:04:28.390281+00:00','','','bash','succeeded',NULL,NULL,'{"command":"make test"}','ok');
INSERT INTO "steps" VALUES(4,'bfc2c6a9bebfaaf58d637ff927c611f2/task/8b824752e','bfc2c6a9bebfaaf58d637ff927c611f2','prompt','2027-01-04T12:04:28.390653+00:00','','','','succeeded',NULL,NULL,'{}','Run the tests.');
INSERT INTO "steps" VALUES(5,'f9ddcc614d08901542acc0f10515c8cf','bfc2c6a9bebfaaf58d637ff927c611f2','call','2027-01-04T12:04:28.390908+00:00','','','bash','failed','166e119b03d49ae8','["unknown_command","bash","make: *** No rule to make target ''tests''. Stop.","make"]','{"command":"make tests"}','make: *** No rule to make target ''tests''.  Stop.');
INSERT INTO "steps" VALUES(6,'a9a6e3810180247f72afcfd305e4c538','bfc2c6a9bebfaaf58d637ff927c611f2','call','2027-01-04T12:04:28.403900+00:00','','','bash','succeeded',NULL,NULL,'{"command":"make test"}','ok');
INSERT INTO "steps" VALUES(7,'fba9f36814d8f5c603dafbbd04f6e9d6/task/8b824752e','fba9f36814d8f5c603dafbbd04f6e9d6','prompt','2027-01-04T12:04:28.404507+00:00','','','','succeeded',NULL,NULL,'{}','Run the tests.');
INSERT INTO "steps" VALUES(8,'f98ba765a8ccda521c36fc87a34a9c02','fba9f36814d8f5c603dafbbd04f6e9d6','call','2027-01-04T12:04:28.404773+00:00','','','bash','failed','166e119b03d49ae8','["unknown_command","bash","make: *** No rule to make target ''tests''. Stop.","make"]','{"command":"make tests"}','make: *** No rule to make target ''tests''.  Stop.');
INSERT INTO "steps" VALUES(9,'19ae33a56ea2e0b1a0d0273716e1f7af','fba9f36814d8f5c603dafbbd04f6e9d6','call','2027-01-04T12:04:28.405161+00:00','','','bash','succeeded',NULL,NULL,'{"command":"make test"}','ok');
INSERT INTO "steps" VALUES(10,'630b4e5c0865a9c51a7c70f6bcef6707/task/8b824752e','630b4e5c0865a9c51a7c70f6bcef6707','prompt','2027-01-04T12:04:32.037378+00:00','','','','succeeded',NULL,NULL,'{}','Run the tests.');
INSERT INTO "steps" VALUES(11,'9510289e43241f7460747e598daf47a3','630b4e5c0865a9c51a7c70f6bcef6707','call','2027-01-04T12:04:32.049214+00:00','','','bash','failed','166e119b03d49ae8','["unknown_command","bash","make: *** No rule to make target ''tests''. Stop.","make"]','{"command":"make tests"}','make: *** No rule to make target ''tests''.  Stop.');
INSERT INTO "steps" VALUES(12,'0988ab4525db86301f0b684a9bbcddcb','630b4e5c0865a9c51a7c70f6bcef6707','call','2027-01-04T12:04:32.059231+00:00','','','bash','succeeded',NULL,NULL,'{"command":"make test"}','ok');
CREATE TABLE versions (
	id VARCHAR NOT NULL, 
	skill VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	trust INTEGER NOT NULL, 
	status VARCHAR NOT NULL, 
	replaces INTEGER, 
	withheld FLOAT NOT NULL, 
	digest VARCHAR NOT NULL, 
	description VARCHAR NOT NULL, 
	origin VARCHAR NOT NULL, 
	authorship VARCHAR NOT NULL, 
	source VARCHAR NOT NULL, 
	model VARCHAR NOT NULL, 
	created_at VARCHAR NOT NULL, 
	fix VARCHAR NOT NULL, 
	author JSON NOT NULL, 
	parents JSON NOT NULL, 
	evidence JSON NOT NULL, 
	signatures JSON NOT NULL, 
	scope JSON NOT NULL, 
	concerns JSON NOT NULL, 
	findings JSON NOT NULL, 
	waivers JSON NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(skill) REFERENCES skills (id)
);
INSERT INTO "versions" VALUES('7e51e2fdb47e7549@1','7e51e2fdb47e7549',1,1,'live',NULL,0.2,'0622514423bbe18aebd99f7b20960dd416cddc5e996f464f7c0fab63bd53a370','Use `make test` instead of `make tests`, which fails with `make: *** No rule to make target ''tests''. Stop`.','learned','template','recovery launch make tests > make test','','2027-01-04T12:04:30.624298+00:00','make test','["evolve", "recovery"]','[]','[{"kind": "failure", "episode": "f896a2cfb2631ac7168191b641ba0fea", "refs": ["2ccdd9399efb000c3b70dac2e90df17f", "728749f90f895ff245ffac8b211c9d3a"], "facts": {}}, {"kind": "failure", "episode": "bfc2c6a9bebfaaf58d637ff927c611f2", "refs": ["f9ddcc614d08901542acc0f10515c8cf", "a9a6e3810180247f72afcfd305e4c538"], "facts": {}}, {"kind": "failure", "episode": "fba9f36814d8f5c603dafbbd04f6e9d6", "refs": ["f98ba765a8ccda521c36fc87a34a9c02", "19ae33a56ea2e0b1a0d0273716e1f7af"], "facts": {}}]','["166e119b03d49ae8"]','{"projects": ["shop"], "agents": []}','[]','[]','[]');
INSERT INTO "versions" VALUES('0be5d0d3072cbbd4@1','0be5d0d3072cbbd4',1,1,'live',NULL,0.0,'d13868f310853073ffe488108acb870c112f7e6e411329a82bc94f30e5e00552','Building the project.','imported','person','person:tester build','','2027-01-04T12:04:32.382820+00:00','','["person", "tester"]','[]','[]','[]','{"projects": [], "agents": []}','[]','[{"rule": "program", "reason": "It is a program that the agent can run.", "verdict": "pass", "file": "bin/go", "line": 1, "excerpt": ""}]','[]');
INSERT INTO "versions" VALUES('0be5d0d3072cbbd4@2','0be5d0d3072cbbd4',2,0,'revoked',NULL,0.0,'12de391f7473bba0013e4b78e61af1d4c4004b3d1a9b971f9271b63e02fd2612','Building the project.','imported','person','person:tester build','','2027-01-04T12:04:33.306481+00:00','','["person", "tester"]','["0be5d0d3072cbbd4@1"]','[]','[]','{"projects": [], "agents": []}','[]','[]','[]');
INSERT INTO "versions" VALUES('b9f92779e31f5259@1','b9f92779e31f5259',1,0,'held',NULL,0.0,'f10dc9ba0974e0fe762e3a01a1ca8d48022ec9c29dc7d66ac256e5a10f08c0c6','Building the project.','learned','machine','agent:coder ship','','2027-01-04T12:04:33.708477+00:00','','["agent", "coder"]','[]','[]','[]','{"projects": [], "agents": []}','[]','[{"rule": "gate.evidence", "reason": "It cites no evidence.", "verdict": "hold", "file": "SKILL.md", "line": 1, "excerpt": ""}, {"rule": "gate.unreviewed", "reason": "No model has reviewed this text.", "verdict": "hold", "file": "SKILL.md", "line": 1, "excerpt": ""}]','[]');
INSERT INTO "versions" VALUES('fdb5f1343fc42a4e@1','fdb5f1343fc42a4e',1,1,'live',NULL,0.0,'893bd3419c2e34fa298607f89209edd126e2bd0a20960022331f94acfc38e902','Use tabs.','imported','person','note:9cfeac12d2d8267e','','2027-01-04T12:04:33.856959+00:00','','["person", "tester"]','[]','[]','[]','{"projects": [], "agents": []}','[]','[]','[]');
INSERT INTO "versions" VALUES('aed21c25164276ac@1','aed21c25164276ac',1,1,'live',NULL,0.0,'3495e2d50a3ffb586b659d92e394f72b76528bd50cf224461c49f40d0189f6fb','The constitution of writer.','imported','person','constitution:writer:2027-01-04T12:04:34.107606+00:00','','2027-01-04T12:04:34.137939+00:00','','["person", "tester"]','[]','[]','[]','{"projects": [], "agents": ["writer"]}','[]','[]','[]');
CREATE INDEX ix_skills_merged_into ON skills (merged_into);
CREATE INDEX ix_versions_skill ON versions (skill);
CREATE INDEX ix_versions_status ON versions (status);
CREATE INDEX ix_links_version ON links (version);
CREATE INDEX ix_files_blob ON files (blob);
CREATE INDEX ix_episodes_agent ON episodes (agent);
CREATE INDEX ix_steps_episode ON steps (episode, position);
CREATE INDEX ix_steps_failures ON steps (signature_key, at) WHERE signature_key IS NOT NULL;
CREATE INDEX ix_ledger_subject ON ledger (subject);
CREATE INDEX ix_records_episode ON records (episode);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('steps',13);
COMMIT;
