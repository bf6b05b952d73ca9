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
INSERT INTO "episodes" VALUES('e93471507e302a2ae5a0cfe0ea4a6146','default','python','shop','/srv/shop','','2027-01-04T12:41:20.897360+00:00','2027-01-04T12:41:24.491764+00:00',0,1);
INSERT INTO "episodes" VALUES('468789c11af2ab3dd412fdb169855d06','default','python','shop','/srv/shop','','2027-01-04T12:41:20.905114+00:00','2027-01-04T12:41:20.905890+00:00',NULL,1);
INSERT INTO "episodes" VALUES('ec0a0c9746538c068cff1d4aa0381512','default','python','shop','/srv/shop','','2027-01-04T12:41:20.906201+00:00','2027-01-04T12:41:20.906771+00:00',NULL,1);
INSERT INTO "episodes" VALUES('0d043f578641ecb653310fe79f4c8af0','default','python','shop','/srv/shop','','2027-01-04T12:41:22.899734+00:00','2027-01-04T12:41:22.909936+00:00',1,1);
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
INSERT INTO "ledger" VALUES(1,'2027-01-04T12:41:21.721363+00:00','person:tester','episode.stored','e93471507e302a2ae5a0cfe0ea4a6146','{"steps":3,"success":null,"learnable":true}','','96a7bf694d2bed6ba64290e694584863d8a8190b9e23acffbfbb528063a296a4','0000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "ledger" VALUES(2,'2027-01-04T12:41:21.724260+00:00','person:tester','episode.stored','468789c11af2ab3dd412fdb169855d06','{"steps":3,"success":null,"learnable":true}','','359eb6fd8959bb7ea56a68dcbbc49a24c22ab3a59d37031b2b1953f9e1f507ab','96a7bf694d2bed6ba64290e694584863d8a8190b9e23acffbfbb528063a296a4');
INSERT INTO "ledger" VALUES(3,'2027-01-04T12:41:21.724284+00:00','person:tester','episode.stored','ec0a0c9746538c068cff1d4aa0381512','{"steps":3,"success":null,"learnable":true}','','bcb909112d57074ce96c8b62afbdb1b624dd0702baf5aaca48da72c24948be1f','359eb6fd8959bb7ea56a68dcbbc49a24c22ab3a59d37031b2b1953f9e1f507ab');
INSERT INTO "ledger" VALUES(4,'2027-01-04T12:41:21.858455+00:00','evolve:review','review.start_review','default','{"state":"REVIEWING"}','','8c4161721ee723b634586cde7d568a5f4a575dc42aae5807374616805b0e4b6c','bcb909112d57074ce96c8b62afbdb1b624dd0702baf5aaca48da72c24948be1f');
INSERT INTO "ledger" VALUES(5,'2027-01-04T12:41:21.932319+00:00','evolve:recovery','skill.created','f71ddca57d2e2a66','{"status":"pending","live":null}','d663897e0efbee7140bf39f77f8410bfbc0e03c7d12549c1fb84056917029f70','940e5978fcb34e74dfba04ded8a76e6af557958b8d33fbb74d91920a2e644ce5','8c4161721ee723b634586cde7d568a5f4a575dc42aae5807374616805b0e4b6c');
INSERT INTO "ledger" VALUES(6,'2027-01-04T12:41:21.937075+00:00','evolve:recovery','version.quarantined','f71ddca57d2e2a66@1','{"status":"held","trust":"DRAFT","origin":"learned"}','4fc05ba3eb6a2f48f693a4f3afd0d7453558c3dd2727131830eede7745aec90f','4e23bcaba78c4dfe1dd58cb1e56318ef6de7eea9eb5431fdae6adc3bbd92784a','940e5978fcb34e74dfba04ded8a76e6af557958b8d33fbb74d91920a2e644ce5');
INSERT INTO "ledger" VALUES(7,'2027-01-04T12:41:21.938916+00:00','evolve:review','review.quarantine','default','{"state":"QUARANTINED"}','','103c749cb42d64bab0266403df16b17bb2bec11329b6c9623d26e595c6183d6a','4e23bcaba78c4dfe1dd58cb1e56318ef6de7eea9eb5431fdae6adc3bbd92784a');
INSERT INTO "ledger" VALUES(8,'2027-01-04T12:41:22.715949+00:00','evolve:gate','version.activated','f71ddca57d2e2a66@1','{"status":"live","trust":"VALIDATED","origin":"learned"}','6336a221d329b191d972d185884027859ccfa77cc730811ed53267d9a93da4ea','21deba19b8620a0608f9efdb7f2512a91382452311f06517f9283f693e1a0177','103c749cb42d64bab0266403df16b17bb2bec11329b6c9623d26e595c6183d6a');
INSERT INTO "ledger" VALUES(9,'2027-01-04T12:41:22.716408+00:00','evolve:gate','skill.activated','f71ddca57d2e2a66','{"status":"active","live":1}','39624e686052f4af1b087fb4aef676f16472aafcb883fdf1c812a09ca1eb8b21','e48f978b700a4c63dd6ce2c559f61ac462db921fc4eae05bd0928de5acea5f10','21deba19b8620a0608f9efdb7f2512a91382452311f06517f9283f693e1a0177');
INSERT INTO "ledger" VALUES(10,'2027-01-04T12:41:22.717488+00:00','evolve:review','review.scan_pass','default','{"state":"APPLIED"}','','00fb1ca8cb896a025cc05858904fe8404facc7b6ee426f074845757d2779f7ea','e48f978b700a4c63dd6ce2c559f61ac462db921fc4eae05bd0928de5acea5f10');
INSERT INTO "ledger" VALUES(11,'2027-01-04T12:41:22.856707+00:00','person:tester','version.trial-started','f71ddca57d2e2a66@1','{"status":"live","trust":"VALIDATED","origin":"learned"}','bb2c246c728f430e9345c39d0ba74e1756313318423213057f6727124cc00187','282b5bc8392fef7c83ba320f01c940597a16ae3e9da918c8197ca87d3d49f829','00fb1ca8cb896a025cc05858904fe8404facc7b6ee426f074845757d2779f7ea');
INSERT INTO "ledger" VALUES(12,'2027-01-04T12:41:22.929515+00:00','person:tester','episode.stored','0d043f578641ecb653310fe79f4c8af0','{"steps":3,"success":true,"learnable":true}','','de24691651663f62400b0a4559c83c0f74b265fe7a11d3bd3920b36a9baa6cbb','282b5bc8392fef7c83ba320f01c940597a16ae3e9da918c8197ca87d3d49f829');
INSERT INTO "ledger" VALUES(13,'2027-01-04T12:41:22.929584+00:00','person:tester','episode.stored','89bfbab1a36ffaee07fddb94f05f38f5','{"steps":1,"success":null,"learnable":true}','','d291d657aba4b32957d1fe543fd3c26e93bacc7f3b962314c85242dfa912622b','de24691651663f62400b0a4559c83c0f74b265fe7a11d3bd3920b36a9baa6cbb');
INSERT INTO "ledger" VALUES(14,'2027-01-04T12:41:22.956660+00:00','person:tester','episode.forgotten','89bfbab1a36ffaee07fddb94f05f38f5','{}','','e733c49d5a73158f66b8f67325da7a33f6b6ac6d607222783d6533263ea8613e','d291d657aba4b32957d1fe543fd3c26e93bacc7f3b962314c85242dfa912622b');
INSERT INTO "ledger" VALUES(15,'2027-01-04T12:41:23.124748+00:00','person:tester','skill.created','80fa5b3e9f773d76','{"status":"pending","live":null}','1ecbc287691c8fda345b7082996c9f4e5054232eefbddc02ed0ed3eb6e6a9481','0bc16cabf5f3bd98cec58e79af9a2dd95a5cda458c968a31f31eb8fa1473c7f6','e733c49d5a73158f66b8f67325da7a33f6b6ac6d607222783d6533263ea8613e');
INSERT INTO "ledger" VALUES(16,'2027-01-04T12:41:23.133247+00:00','person:tester','version.quarantined','80fa5b3e9f773d76@1','{"status":"held","trust":"DRAFT","origin":"imported"}','ff22b890afb151d359ad69bd3b7f12be3504280240a0981f050dd9e50c1929ab','479e212a49b982b59c2f68657e52d3186664383e0d1dfb7d00055f91483909b0','0bc16cabf5f3bd98cec58e79af9a2dd95a5cda458c968a31f31eb8fa1473c7f6');
INSERT INTO "ledger" VALUES(17,'2027-01-04T12:41:24.121396+00:00','evolve:gate','version.activated','80fa5b3e9f773d76@1','{"status":"live","trust":"VALIDATED","origin":"imported"}','4427c163c0afa66860085e487b9de8d1592bf71e55a49ad7f3e94889f4f50588','6db218932d90a8e4281bfb995baecc3fbb7078a195a5cb0c234ae15dae56a047','479e212a49b982b59c2f68657e52d3186664383e0d1dfb7d00055f91483909b0');
INSERT INTO "ledger" VALUES(18,'2027-01-04T12:41:24.121649+00:00','evolve:gate','skill.activated','80fa5b3e9f773d76','{"status":"active","live":1}','474886f61db53ee60b63e16abd6875b7e5ba1f2b2bbead5faecbaec4425a77c6','ae30ad34a3884df68884cafe51b8470ce510cbc9683047d052b2800093abfabe','6db218932d90a8e4281bfb995baecc3fbb7078a195a5cb0c234ae15dae56a047');
INSERT INTO "ledger" VALUES(19,'2027-01-04T12:41:24.181273+00:00','person:tester','version.quarantined','80fa5b3e9f773d76@2','{"status":"held","trust":"DRAFT","origin":"imported"}','1656c3a51b844a359fac3c71bf4e71af9033313466ab38c0190b716baebfe005','16acfda5d461e6a1543290d5572938e1e578972e4769b5d0bc86d018ad55f64c','ae30ad34a3884df68884cafe51b8470ce510cbc9683047d052b2800093abfabe');
INSERT INTO "ledger" VALUES(20,'2027-01-04T12:41:24.241454+00:00','evolve:gate','version.superseded','80fa5b3e9f773d76@1','{"status":"superseded","trust":"VALIDATED","origin":"imported"}','9194504c04bf7590a054cc6b7745f3e9a86a64ec42883a8a2ee718a36e0ee564','887a1d1ad557d1740eeb04332e05ff17dd302d40eaf3dd5a975974e5030b0ddc','16acfda5d461e6a1543290d5572938e1e578972e4769b5d0bc86d018ad55f64c');
INSERT INTO "ledger" VALUES(21,'2027-01-04T12:41:24.241584+00:00','evolve:gate','version.activated','80fa5b3e9f773d76@2','{"status":"live","trust":"VALIDATED","origin":"imported"}','8071deca7bc97f2dcf1b0fc9cc61c0bd0d209fddae8de8190f0033fda7139e26','fa52c83198b0b327ee74063e2a24e7c13b62129c489b472dd11ee4ef7ac70d4f','887a1d1ad557d1740eeb04332e05ff17dd302d40eaf3dd5a975974e5030b0ddc');
INSERT INTO "ledger" VALUES(22,'2027-01-04T12:41:24.241771+00:00','evolve:gate','skill.activated','80fa5b3e9f773d76','{"status":"active","live":2}','c0001f58317ed535eb679db7c04d1300cbe05a81f08a17019a126cf4e050b1a6','acaf5c0382c04306a4795c179fbfa6caea5a73900454210da4c05775457b71d9','fa52c83198b0b327ee74063e2a24e7c13b62129c489b472dd11ee4ef7ac70d4f');
INSERT INTO "ledger" VALUES(23,'2027-01-04T12:41:24.261760+00:00','person:tester','skill.withdrawn','80fa5b3e9f773d76','{"status":"pending","live":null}','a7dec8f6696dfeb9660a92cb234615336d4c4866ddf9d2e681586f3c82b31f4e','4df8912b931ccc49c6c5d6c28267b50df6165db3bc9493f46573cb9072d0af41','acaf5c0382c04306a4795c179fbfa6caea5a73900454210da4c05775457b71d9');
INSERT INTO "ledger" VALUES(24,'2027-01-04T12:41:24.261925+00:00','person:tester','version.revoked','80fa5b3e9f773d76@2','{"status":"revoked","trust":"DRAFT","origin":"imported"}','f3f85ab6c53d37d27164929bc804551581974de579f84e8a06ce3866054569a6','51ebd3ef43898fe3a3aa5192cec8c6e4d38c1d395cb323dfda9fd01420ed1073','4df8912b931ccc49c6c5d6c28267b50df6165db3bc9493f46573cb9072d0af41');
INSERT INTO "ledger" VALUES(25,'2027-01-04T12:41:24.288906+00:00','person:tester','version.restored','80fa5b3e9f773d76@1','{"status":"live","trust":"VALIDATED","origin":"imported"}','d3b0008cce23a4b2a81b5e5d842f62f56b799168a4879ca2f0de25ff7214f5b6','44ad8bfa5029c280d5bd7ed33d08661727e3f5bdd15d2ee481fe89e3d8351342','51ebd3ef43898fe3a3aa5192cec8c6e4d38c1d395cb323dfda9fd01420ed1073');
INSERT INTO "ledger" VALUES(26,'2027-01-04T12:41:24.289061+00:00','person:tester','skill.activated','80fa5b3e9f773d76','{"status":"active","live":1}','fbb902e100d1633773fdc5eb9af3f366366c8ef54ac626107999ffff3bb58ac2','bf5530c8f7913fbe35eed3fa48b8a6dcb1f55d94d202ce753a26621a4365a0b2','44ad8bfa5029c280d5bd7ed33d08661727e3f5bdd15d2ee481fe89e3d8351342');
INSERT INTO "ledger" VALUES(27,'2027-01-04T12:41:24.309286+00:00','agent:coder','skill.created','8a1894973c74639a','{"status":"pending","live":null}','f5d872d8c8046e10026c468a558d124f6d871f662b3b09f30b6e8c86b9feb25f','4af43bd20f39f6f44e93eace9a1ca560ab652c0dc14ab6ccc1d0ca42ff2f59bf','bf5530c8f7913fbe35eed3fa48b8a6dcb1f55d94d202ce753a26621a4365a0b2');
INSERT INTO "ledger" VALUES(28,'2027-01-04T12:41:24.309823+00:00','agent:coder','version.quarantined','8a1894973c74639a@1','{"status":"held","trust":"DRAFT","origin":"learned"}','d59aeeb0e025e4edf9021d963f64e46a7e384a5a807e5f685053abb77155bc60','10e345c5005e027364238374e9776dd4dcee66bb3f9da0ba96cf371bfce0aa09','4af43bd20f39f6f44e93eace9a1ca560ab652c0dc14ab6ccc1d0ca42ff2f59bf');
INSERT INTO "ledger" VALUES(29,'2027-01-04T12:41:24.332511+00:00','evolve:gate','version.held','8a1894973c74639a@1','{"status":"held","trust":"DRAFT","origin":"learned"}','6bc63fcf78cdf8b8afc024e13ffaa6b3647c6d8b3be1a0d60bbd79b82ddb6673','050a1123acc394a6e50a7f207fdc31156956277b207d2561e0cf9205fc1a0254','10e345c5005e027364238374e9776dd4dcee66bb3f9da0ba96cf371bfce0aa09');
INSERT INTO "ledger" VALUES(30,'2027-01-04T12:41:24.346601+00:00','person:tester','skill.created','cd998401653ac7a6','{"status":"pending","live":null}','d87d50c5f0d3e7ab76b3ebab5c2d7f3e22e3ee818e94f007a2363625ea3392dd','cfd1e22138361537b1a0364b8b12d9631f86d47b68f25ac34ce6e0344fb730a6','050a1123acc394a6e50a7f207fdc31156956277b207d2561e0cf9205fc1a0254');
INSERT INTO "ledger" VALUES(31,'2027-01-04T12:41:24.351313+00:00','person:tester','version.quarantined','cd998401653ac7a6@1','{"status":"held","trust":"DRAFT","origin":"imported"}','032892dbf7363cf065abe4595eb19c18fc80bbe25e46597eb0fffed9fa8de775','668ff707ca313fa3317978f2d4ff5d7f751e5573d751e2fbb97b52964d6f2047','cfd1e22138361537b1a0364b8b12d9631f86d47b68f25ac34ce6e0344fb730a6');
INSERT INTO "ledger" VALUES(32,'2027-01-04T12:41:24.365104+00:00','evolve:gate','version.activated','cd998401653ac7a6@1','{"status":"live","trust":"VALIDATED","origin":"imported"}','cbd3b4adf3f27d4619421e1bad41b1f5e348126f7ef6cc1cf1c1b63e0df21f86','1891010fda8bc0e8d27c3ee9e79ae8d1afe69f25ef8a7a1f1a58877ae66b37d8','668ff707ca313fa3317978f2d4ff5d7f751e5573d751e2fbb97b52964d6f2047');
INSERT INTO "ledger" VALUES(33,'2027-01-04T12:41:24.365252+00:00','evolve:gate','skill.activated','cd998401653ac7a6','{"status":"active","live":1}','8d9df22292641e627301fde5014efeb82ee8b496a08eea7591f086a13735d718','aff7d603ee722edb48c4545cd4f18017da41816368e4c196dcaf28343fee2843','1891010fda8bc0e8d27c3ee9e79ae8d1afe69f25ef8a7a1f1a58877ae66b37d8');
INSERT INTO "ledger" VALUES(34,'2027-01-04T12:41:24.385636+00:00','person:tester','unit.registered','191c415261817259','{"version":1,"status":"active"}','9768ef65daba41e25599489f9f0cffe3932001695468aa209e8a957c72577bc9','6308cde7d26755dd20be86455dd1e306384f789f7e019be1472d3335f18dbaab','aff7d603ee722edb48c4545cd4f18017da41816368e4c196dcaf28343fee2843');
INSERT INTO "ledger" VALUES(35,'2027-01-04T12:41:24.403841+00:00','person:tester','unit.reviewed','191c415261817259','{"version":1,"status":"active"}','6d842369d877579a95a9cd738fe8fa52c1f18fd4176d5f2bf081eaa3bef80fe6','b10ecc65ad03182ab6ae76413b5d687d6bdb69c55233ffbf14ae04df09ecdc59','6308cde7d26755dd20be86455dd1e306384f789f7e019be1472d3335f18dbaab');
INSERT INTO "ledger" VALUES(36,'2027-01-04T12:41:24.408936+00:00','person:tester','agent.created','agent-266228366dffcbce','{"rank":"role"}','1a443037f69d96f1bd8612fc50b676e2d232f059c0620b2d0045706536c35455','66ff075d551f3d349971a072a3bb42836ec8ea0a582c27fe158e0ff7a727ea88','b10ecc65ad03182ab6ae76413b5d687d6bdb69c55233ffbf14ae04df09ecdc59');
INSERT INTO "ledger" VALUES(37,'2027-01-04T12:41:24.422671+00:00','person:tester','skill.created','3321cd8c7eadfd34','{"status":"pending","live":null}','aa58637d5e8871baf1a0bb07887a9081945cb65d72f3e9974b919a968ccc3038','62d26379bf1801cbd5858a7b40b0dcded08d65eda199a83559373d9cbaefa7ea','66ff075d551f3d349971a072a3bb42836ec8ea0a582c27fe158e0ff7a727ea88');
INSERT INTO "ledger" VALUES(38,'2027-01-04T12:41:24.423425+00:00','person:tester','version.quarantined','3321cd8c7eadfd34@1','{"status":"held","trust":"DRAFT","origin":"imported"}','0fa8ed54578c8949987b2dc074d1b2278993d152239067e71e9194f36a4c13a6','f4f126cf3f35d229da0ae1f00846794290aab463da47560889f602b22407737f','62d26379bf1801cbd5858a7b40b0dcded08d65eda199a83559373d9cbaefa7ea');
INSERT INTO "ledger" VALUES(39,'2027-01-04T12:41:24.445890+00:00','evolve:gate','version.activated','3321cd8c7eadfd34@1','{"status":"live","trust":"VALIDATED","origin":"imported"}','f15cebfef9599af471165033032b879469060534c9a1c3a377f0134f05d1d55d','6a0ecbef4352efc23d8e642d1e38a1d0477d5c648594f98611d6ef6b87ce9b27','f4f126cf3f35d229da0ae1f00846794290aab463da47560889f602b22407737f');
INSERT INTO "ledger" VALUES(40,'2027-01-04T12:41:24.446072+00:00','evolve:gate','skill.activated','3321cd8c7eadfd34','{"status":"active","live":1}','764f99606f854439998036846552d996de1ffff25cce61abcd9254b5bf256ef9','bc94984bfb6788801a8fe735d687668c989e8da7e550ae2c0aa2164195d87cda','6a0ecbef4352efc23d8e642d1e38a1d0477d5c648594f98611d6ef6b87ce9b27');
INSERT INTO "ledger" VALUES(41,'2027-01-04T12:41:24.500357+00:00','person:tester','episode.grew','e93471507e302a2ae5a0cfe0ea4a6146','{"steps":0,"success":false,"learnable":true}','','6f4105ed56f63c6df94983cf8022ec726207be3982e9a23f2ffedde8ab3e6bdf','bc94984bfb6788801a8fe735d687668c989e8da7e550ae2c0aa2164195d87cda');
CREATE TABLE ledger_head (
	id INTEGER NOT NULL, 
	position INTEGER NOT NULL, 
	hash VARCHAR NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "ledger_head" VALUES(1,41,'6f4105ed56f63c6df94983cf8022ec726207be3982e9a23f2ffedde8ab3e6bdf');
CREATE TABLE links (
	link VARCHAR NOT NULL, 
	value VARCHAR NOT NULL, 
	version VARCHAR NOT NULL, 
	PRIMARY KEY (link, value, version), 
	FOREIGN KEY(version) REFERENCES versions (id)
);
INSERT INTO "links" VALUES('digest','0622514423bbe18aebd99f7b20960dd416cddc5e996f464f7c0fab63bd53a370','f71ddca57d2e2a66@1');
INSERT INTO "links" VALUES('source','recovery launch make tests > make test','f71ddca57d2e2a66@1');
INSERT INTO "links" VALUES('episode','468789c11af2ab3dd412fdb169855d06','f71ddca57d2e2a66@1');
INSERT INTO "links" VALUES('signature','61279805617a790f','f71ddca57d2e2a66@1');
INSERT INTO "links" VALUES('episode','ec0a0c9746538c068cff1d4aa0381512','f71ddca57d2e2a66@1');
INSERT INTO "links" VALUES('episode','e93471507e302a2ae5a0cfe0ea4a6146','f71ddca57d2e2a66@1');
INSERT INTO "links" VALUES('digest','d13868f310853073ffe488108acb870c112f7e6e411329a82bc94f30e5e00552','80fa5b3e9f773d76@1');
INSERT INTO "links" VALUES('source','person:tester build','80fa5b3e9f773d76@1');
INSERT INTO "links" VALUES('parent','80fa5b3e9f773d76@1','80fa5b3e9f773d76@2');
INSERT INTO "links" VALUES('digest','12de391f7473bba0013e4b78e61af1d4c4004b3d1a9b971f9271b63e02fd2612','80fa5b3e9f773d76@2');
INSERT INTO "links" VALUES('source','person:tester build','80fa5b3e9f773d76@2');
INSERT INTO "links" VALUES('source','agent:coder ship','8a1894973c74639a@1');
INSERT INTO "links" VALUES('digest','f10dc9ba0974e0fe762e3a01a1ca8d48022ec9c29dc7d66ac256e5a10f08c0c6','8a1894973c74639a@1');
INSERT INTO "links" VALUES('source','note:9cfeac12d2d8267e','cd998401653ac7a6@1');
INSERT INTO "links" VALUES('digest','893bd3419c2e34fa298607f89209edd126e2bd0a20960022331f94acfc38e902','cd998401653ac7a6@1');
INSERT INTO "links" VALUES('source','constitution:writer:2027-01-04T12:41:24.408976+00:00','3321cd8c7eadfd34@1');
INSERT INTO "links" VALUES('digest','3495e2d50a3ffb586b659d92e394f72b76528bd50cf224461c49f40d0189f6fb','3321cd8c7eadfd34@1');
CREATE TABLE payloads (
	position INTEGER NOT NULL, 
	salt VARCHAR NOT NULL, 
	detail VARCHAR NOT NULL, 
	PRIMARY KEY (position)
);
INSERT INTO "payloads" VALUES(5,'d5664606b68cff217cc7681a55b6bd68','{"name":"use-make-test-instead-of-make-tests","seal":"a0b60d92aa3a05c229fbe775eeb05dd702d61ec478ad2dc97f0ca2f452397543"}');
INSERT INTO "payloads" VALUES(6,'89b8ac8335bfd21a0953171a8cea818c','{"name":"use-make-test-instead-of-make-tests","seal":"3cb87ffa8c8a2f8bd1f812500035cc1384ac55913d9b9c3322936f98c01789c0"}');
INSERT INTO "payloads" VALUES(8,'71a70170f0bd9a5cd48f72dfc32e7a11','{"name":"use-make-test-instead-of-make-tests","seal":"5e3ce517ee3cae9b4db2ae04e4c26060dd6bb5a0d789a0baa911d2fb3fc638ab"}');
INSERT INTO "payloads" VALUES(9,'298305519cbe1ea29917dedf5eb20dbd','{"name":"use-make-test-instead-of-make-tests","seal":"f1bcd66718d0ba89489348415f79ffd134f6b18dde0229f9e6640693f89c72f7"}');
INSERT INTO "payloads" VALUES(11,'ae3327c68024030eec25f7faa2c28da4','{"name":"use-make-test-instead-of-make-tests","seal":"f7909041107d0966a85062f122b759daabe7a1d127077c96158378a911bb50c2"}');
INSERT INTO "payloads" VALUES(15,'4936de72351a44249dbcadcd319df9a8','{"name":"build","seal":"bf28cc9d6fdc73c070ab4ed2d6dbcfd933cd1dab03ed4504f50d364b95181911"}');
INSERT INTO "payloads" VALUES(16,'141c435e3d4e5725a155a65ce9c7b93d','{"name":"build","seal":"162c7d7bb1ed5c53013f907f86c6dee7718a22ff7f682c29ebe9e43e29340963"}');
INSERT INTO "payloads" VALUES(17,'8cd958e620d0667cde62dc355d42a3d0','{"name":"build","seal":"60aea6453ae4b86889b1ba5e4aa4182603e69c0310c75940af7581dd6bbf35b9"}');
INSERT INTO "payloads" VALUES(18,'5905b8866b529279ca5c2bc092407270','{"name":"build","seal":"de0fe6fa67ed2d07fb03172338927daf02ee605e0d308a28386bf115c7efa9b2"}');
INSERT INTO "payloads" VALUES(19,'7ac1a1eb8b320179f72beafa7eabe510','{"name":"build","seal":"75aae93fc9c8b18899a4e21d4d456df5d3b44ca1b1814fc203a63c30bd6b3c07"}');
INSERT INTO "payloads" VALUES(20,'409d8590ae6a835ba93c38babfc8b21e','{"name":"build","seal":"734aa64123838bd95262d9e5dd6ce6725111512a1cc1a2b6c320b8728a8b26bf"}');
INSERT INTO "payloads" VALUES(21,'e3e6690c324c9f91d6aabe7927c6fca6','{"name":"build","seal":"d702b63a77edf21f4907ebf6cbf5006d4f7c8434e2810879d1b43e6fdc20161e"}');
INSERT INTO "payloads" VALUES(22,'53350684a564d19dd190879f0a8fdc2c','{"name":"build","seal":"9973f90bcacfde77234dd482a7a086a97c95157676cb8503822c257dd8f3bf32"}');
INSERT INTO "payloads" VALUES(23,'38a8f36527faaabe2410ef4042be1563','{"name":"build","seal":"bf28cc9d6fdc73c070ab4ed2d6dbcfd933cd1dab03ed4504f50d364b95181911"}');
INSERT INTO "payloads" VALUES(24,'eb5b00ca57f47035e58b07a26e3d87e9','{"name":"build","seal":"06f1ff4e6624647d149cede9fa41bc6867eb7682f73c7d6a39cce0aa0d12d945"}');
INSERT INTO "payloads" VALUES(25,'31fd8a257e3c98d0fcc16818df4ffcd1','{"name":"build","seal":"60aea6453ae4b86889b1ba5e4aa4182603e69c0310c75940af7581dd6bbf35b9"}');
INSERT INTO "payloads" VALUES(26,'bf038bc639434a8f83cf96867666f28e','{"name":"build","seal":"de0fe6fa67ed2d07fb03172338927daf02ee605e0d308a28386bf115c7efa9b2"}');
INSERT INTO "payloads" VALUES(27,'cb9cfa5ac70bc63f140477f637d87caf','{"name":"ship","seal":"677ab4f91adc76ba24477bbef4263462300963f6df3864a50c12b4ec31c2e935"}');
INSERT INTO "payloads" VALUES(28,'1ddeaf9a94df72ff8f80d0c276f11d56','{"name":"ship","seal":"ec241453cb41e4705b967ee74e7472852410ba984fc732d9ac0749a5f2a4c911"}');
INSERT INTO "payloads" VALUES(29,'183361c945ca63839c431dae5d687294','{"name":"ship","seal":"30409c39095084c7d8612411554097c9733801128a9fc85dea128bdd45432667"}');
INSERT INTO "payloads" VALUES(30,'373962ecfb76b1748e85998a9ddb60c1','{"name":"use-tabs","seal":"0d06690975f9c46a710b0be89f3e27bf5e3ef385731d534fe56f281780f92c62"}');
INSERT INTO "payloads" VALUES(31,'34659a469e41795c6752369647209218','{"name":"use-tabs","seal":"8db1142bdd2e5d42bd68cf451fff197b120086c193593f43707160a9a59b4093"}');
INSERT INTO "payloads" VALUES(32,'cbfcd8aeedd4b3bed03877465492f560','{"name":"use-tabs","seal":"4e7b944d59fe59485c368129ba8dd2f8512595dfbeefce8e44b83ad13a1f5569"}');
INSERT INTO "payloads" VALUES(33,'ec6c4abc533c1addd02662797ce56385','{"name":"use-tabs","seal":"0b17a72840da45b71683899407e831497ac5c0f3cfc6e0cdea7d5c2a32aafd51"}');
INSERT INTO "payloads" VALUES(34,'768cdbb0f0d150f3d11e45d419ac3f97','{"name":"careful"}');
INSERT INTO "payloads" VALUES(35,'a73be84224b8e74e46b449d279ad2aac','{"name":"careful","task_type":"api-route","outcome":"passed"}');
INSERT INTO "payloads" VALUES(36,'dff15ebcd17775c5f8922b591eb20c71','{"name":"writer"}');
INSERT INTO "payloads" VALUES(37,'a43e5bedd701b5270a0493cfa7fee06d','{"name":"writer-constitution","seal":"9a8a9e21e95c21e4898ecd150a87d36cbec31e02606e06d5cf8fc3fc2ee32b54"}');
INSERT INTO "payloads" VALUES(38,'69b64432ada7170ed4a57d6f88f35499','{"name":"writer-constitution","seal":"3b7839a0a4772368051b95e9bbd48f06a2ae0362bc308a17c9009840c1712d6e"}');
INSERT INTO "payloads" VALUES(39,'ae52847e8eb2f6cbf3f4b6a2ca304573','{"name":"writer-constitution","seal":"4397b6c838f2daead7ae4724c338a1f12bb1326e457aa3656d6c73bb13c72725"}');
INSERT INTO "payloads" VALUES(40,'00417a4a39338b539c6dcf4eb5cee5a2','{"name":"writer-constitution","seal":"4268bb051d401703147538c0abfbc1bc40f2bf52ed714f913ea1dbd25fdfee19"}');
CREATE TABLE records (
	namespace VARCHAR NOT NULL, 
	"key" VARCHAR NOT NULL, 
	revision INTEGER NOT NULL, 
	episode VARCHAR, 
	data VARCHAR NOT NULL, 
	PRIMARY KEY (namespace, "key")
);
INSERT INTO "records" VALUES('evolve.gate','rules',1,NULL,'{"revisions":{"rules":"c267a415003120a8"}}');
INSERT INTO "records" VALUES('evolve.review','default',3,NULL,'{"state":"APPLIED","failures":0,"cursors":{"skills":9},"drafts":[],"holder":"e20cc06a18abd8c4","expires_at":"2027-01-04T13:11:21.857574Z","error":""}');
INSERT INTO "records" VALUES('evolve.retention','steps',2,NULL,'{"marks":[["2027-01-04T12:41:22.818983Z",9]],"expired":0}');
INSERT INTO "records" VALUES('evolve.trial','f71ddca57d2e2a66@1',2,NULL,'{"started_at":"2027-01-04T12:41:22.841897Z","until":null,"bets":{"served":{"episodes":0,"total":0.0},"withheld":{"episodes":1,"total":1.0},"on_help":[0.01936,0.06976,0.374,0.154],"on_harm":[0.020640000000000002,0.09024000000000001,0.7260000000000001,0.5459999999999999]}}');
INSERT INTO "records" VALUES('evolve.delivery','f71ddca57d2e2a66@1/0d043f578641ecb653310fe79f4c8af0/index',1,'0d043f578641ecb653310fe79f4c8af0','{"version":"f71ddca57d2e2a66@1","layer":"index","at":"2027-01-04T12:41:22.902513Z","tokens":37,"trial":0.2,"withheld":true}');
INSERT INTO "records" VALUES('evolve.delivery','f71ddca57d2e2a66@1/0d043f578641ecb653310fe79f4c8af0/failure',1,'0d043f578641ecb653310fe79f4c8af0','{"version":"f71ddca57d2e2a66@1","layer":"failure","at":"2027-01-04T12:41:22.909293Z","tokens":51,"trial":0.2,"withheld":true}');
INSERT INTO "records" VALUES('ingest.forgotten','909a8ea0e2875006bd279968',1,NULL,'{}');
INSERT INTO "records" VALUES('ingest.forgotten','a606973ec8c157ad06ff375b',1,NULL,'{}');
INSERT INTO "records" VALUES('routing.units','careful',3,NULL,'{"model":"m","prompt":"p","tools":["bash"],"version":1,"parent":null,"generation":0,"status":"active","reviewed_at":"2027-01-04T12:41:24.403123Z","tallies":{"api-route":{"reviews":1,"first_passes":1,"fixed_passes":0,"fix_rounds":0,"unreviewed":0,"scored":0,"score_total":0.0,"cost":0.0,"kinds":{}}},"evidence":{"api-route":[1.0,1.0,1.0,1.0]},"overall":[1.0,1.0,1.0,1.0]}');
INSERT INTO "records" VALUES('routing.types','api-route',1,NULL,'{"pinned":null,"examples":0,"terms":{}}');
INSERT INTO "records" VALUES('routing.state','router',2,NULL,'{"decisions":1,"pooling":0.10000000000000002}');
INSERT INTO "records" VALUES('routing.decisions','1',1,NULL,'{"choice":{"id":1,"unit":"careful","version":1,"task_type":"api-route","inferred":false,"task":"","ground":"score","strategy":"pooled","contenders":[{"unit":"careful","score":0.8734130348385798,"reviews":0,"first_passes":0,"factors":{"own":0.8,"pooled":0.8,"pooling":0.1,"bonus":0.07341303483857975}}],"actor":"person:tester","at":"2027-01-04T12:41:24.388308Z","outcome":"unknown"}}');
INSERT INTO "records" VALUES('agents.agent','writer',2,NULL,'{"rank":"role","superior":null,"status":"created","reason":"","created_at":"2027-01-04T12:41:24.408976Z","graduated_at":null,"constitution":"3321cd8c7eadfd34","pipeline":[]}');
INSERT INTO "records" VALUES('evolve.trial.observation','f71ddca57d2e2a66@1/0d043f578641ecb653310fe79f4c8af0',1,'0d043f578641ecb653310fe79f4c8af0','{"outcome":1.0}');
INSERT INTO "records" VALUES('evolve.application','f71ddca57d2e2a66@1/0d043f578641ecb653310fe79f4c8af0',1,'0d043f578641ecb653310fe79f4c8af0','{"version":"f71ddca57d2e2a66@1","at":"2027-01-04T12:41:22.909813Z","fix":true,"misfired":false}');
INSERT INTO "records" VALUES('evolve.application.cursor','cursor',1,NULL,'{"position":12,"versions":["3321cd8c7eadfd34@1","f71ddca57d2e2a66@1","cd998401653ac7a6@1","80fa5b3e9f773d76@1"]}');
INSERT INTO "records" VALUES('evolve.curation','last',1,NULL,'{"at":"2027-01-04T12:41:24.565760Z"}');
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
INSERT INTO "skills" VALUES('f71ddca57d2e2a66','use-make-test-instead-of-make-tests','skill','active',1,'null',0,NULL);
INSERT INTO "skills" VALUES('80fa5b3e9f773d76','build','skill','active',1,'null',0,NULL);
INSERT INTO "skills" VALUES('8a1894973c74639a','ship','skill','pending',NULL,'null',0,NULL);
INSERT INTO "skills" VALUES('cd998401653ac7a6','use-tabs','note','active',1,'null',0,NULL);
INSERT INTO "skills" VALUES('3321cd8c7eadfd34','writer-constitution','charter','active',1,'null',0,NULL);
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
INSERT INTO "steps" VALUES(1,'e93471507e302a2ae5a0cfe0ea4a6146/task/8b824752e','e93471507e302a2ae5a0cfe0ea4a6146','prompt','2027-01-04T12:41:20.897348+00:00','','','','succeeded',NULL,NULL,'{}','Run the tests.');
INSERT INTO "steps" VALUES(2,'83c1e0ddecc8b1935bbca55ab5f5d35e','e93471507e302a2ae5a0cfe0ea4a6146','call','2027-01-04T12:41:20.898671+00:00','','','bash','failed','61279805617a790f','["unknown_command","bash","make: *** No rule to make target ''tests''. Stop.","make"]','{"command":"make tests"}','make: *** No rule to make target ''tests''.  Stop.');
INSERT INTO "steps" VALUES(3,'3f46194ea8826730d9b9fd450116e820','e93471507e302a2ae5a0cfe0ea4a6146','call','2027-01-04T12:41:20.904579+00:00','','','bash','succeeded',NULL,NULL,'{"command":"make test"}','ok');
INSERT INTO "steps" VALUES(4,'468789c11af2ab3dd412fdb169855d06/task/8b824752e','468789c11af2ab3dd412fdb169855d06','prompt','2027-01-04T12:41:20.905107+00:00','','','','succeeded',NULL,NULL,'{}','Run the tests.');
INSERT INTO "steps" VALUES(5,'3fb5c2448945bcc2a9acf47994c203e6','468789c11af2ab3dd412fdb169855d06','call','2027-01-04T12:41:20.905393+00:00','','','bash','failed','61279805617a790f','["unknown_command","bash","make: *** No rule to make target ''tests''. Stop.","make"]','{"command":"make tests"}','make: *** No rule to make target ''tests''.  Stop.');
INSERT INTO "steps" VALUES(6,'fbe30f5538a84ff3455aa253513e923e','468789c11af2ab3dd412fdb169855d06','call','2027-01-04T12:41:20.905882+00:00','','','bash','succeeded',NULL,NULL,'{"command":"make test"}','ok');
INSERT INTO "steps" VALUES(7,'ec0a0c9746538c068cff1d4aa0381512/task/8b824752e','ec0a0c9746538c068cff1d4aa0381512','prompt','2027-01-04T12:41:20.906196+00:00','','','','succeeded',NULL,NULL,'{}','Run the tests.');
INSERT INTO "steps" VALUES(8,'72fad00e371a6ec0c8375024244dce86','ec0a0c9746538c068cff1d4aa0381512','call','2027-01-04T12:41:20.906385+00:00','','','bash','failed','61279805617a790f','["unknown_command","bash","make: *** No rule to make target ''tests''. Stop.","make"]','{"command":"make tests"}','make: *** No rule to make target ''tests''.  Stop.');
INSERT INTO "steps" VALUES(9,'a0b12d98ce1eaa64d887bbdafccfb053','ec0a0c9746538c068cff1d4aa0381512','call','2027-01-04T12:41:20.906767+00:00','','','bash','succeeded',NULL,NULL,'{"command":"make test"}','ok');
INSERT INTO "steps" VALUES(10,'0d043f578641ecb653310fe79f4c8af0/task/8b824752e','0d043f578641ecb653310fe79f4c8af0','prompt','2027-01-04T12:41:22.899721+00:00','','','','succeeded',NULL,NULL,'{}','Run the tests.');
INSERT INTO "steps" VALUES(11,'fcb065ca52264858d056f052eb0c9fc0','0d043f578641ecb653310fe79f4c8af0','call','2027-01-04T12:41:22.902896+00:00','','','bash','failed','61279805617a790f','["unknown_command","bash","make: *** No rule to make target ''tests''. Stop.","make"]','{"command":"make tests"}','make: *** No rule to make target ''tests''.  Stop.');
INSERT INTO "steps" VALUES(12,'4486b8fbc61bbdc9f06483339468b406','0d043f578641ecb653310fe79f4c8af0','call','2027-01-04T12:41:22.909813+00:00','','','bash','succeeded',NULL,NULL,'{"command":"make test"}','ok');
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
INSERT INTO "versions" VALUES('f71ddca57d2e2a66@1','f71ddca57d2e2a66',1,1,'live',NULL,0.2,'0622514423bbe18aebd99f7b20960dd416cddc5e996f464f7c0fab63bd53a370','Use `make test` instead of `make tests`, which fails with `make: *** No rule to make target ''tests''. Stop`.','learned','template','recovery launch make tests > make test','','2027-01-04T12:41:21.927320+00:00','make test','["evolve", "recovery"]','[]','[{"kind": "failure", "episode": "e93471507e302a2ae5a0cfe0ea4a6146", "refs": ["83c1e0ddecc8b1935bbca55ab5f5d35e", "3f46194ea8826730d9b9fd450116e820"], "facts": {}}, {"kind": "failure", "episode": "468789c11af2ab3dd412fdb169855d06", "refs": ["3fb5c2448945bcc2a9acf47994c203e6", "fbe30f5538a84ff3455aa253513e923e"], "facts": {}}, {"kind": "failure", "episode": "ec0a0c9746538c068cff1d4aa0381512", "refs": ["72fad00e371a6ec0c8375024244dce86", "a0b12d98ce1eaa64d887bbdafccfb053"], "facts": {}}]','["61279805617a790f"]','{"projects": ["shop"], "agents": []}','[]','[]','[]');
INSERT INTO "versions" VALUES('80fa5b3e9f773d76@1','80fa5b3e9f773d76',1,1,'live',NULL,0.0,'d13868f310853073ffe488108acb870c112f7e6e411329a82bc94f30e5e00552','Building the project.','imported','person','person:tester build','','2027-01-04T12:41:23.124345+00:00','','["person", "tester"]','[]','[]','[]','{"projects": [], "agents": []}','[]','[{"rule": "program", "reason": "It is a program that the agent can run.", "verdict": "pass", "file": "bin/go", "line": 1, "excerpt": ""}]','[]');
INSERT INTO "versions" VALUES('80fa5b3e9f773d76@2','80fa5b3e9f773d76',2,0,'revoked',NULL,0.0,'12de391f7473bba0013e4b78e61af1d4c4004b3d1a9b971f9271b63e02fd2612','Building the project.','imported','person','person:tester build','','2027-01-04T12:41:24.180172+00:00','','["person", "tester"]','["80fa5b3e9f773d76@1"]','[]','[]','{"projects": [], "agents": []}','[]','[]','[]');
INSERT INTO "versions" VALUES('8a1894973c74639a@1','8a1894973c74639a',1,0,'held',NULL,0.0,'f10dc9ba0974e0fe762e3a01a1ca8d48022ec9c29dc7d66ac256e5a10f08c0c6','Building the project.','learned','machine','agent:coder ship','','2027-01-04T12:41:24.308919+00:00','','["agent", "coder"]','[]','[]','[]','{"projects": [], "agents": []}','[]','[{"rule": "gate.evidence", "reason": "It cites no evidence.", "verdict": "hold", "file": "SKILL.md", "line": 1, "excerpt": ""}, {"rule": "gate.unreviewed", "reason": "No model has reviewed this text.", "verdict": "hold", "file": "SKILL.md", "line": 1, "excerpt": ""}]','[]');
INSERT INTO "versions" VALUES('cd998401653ac7a6@1','cd998401653ac7a6',1,1,'live',NULL,0.0,'893bd3419c2e34fa298607f89209edd126e2bd0a20960022331f94acfc38e902','Use tabs.','imported','person','note:9cfeac12d2d8267e','','2027-01-04T12:41:24.346319+00:00','','["person", "tester"]','[]','[]','[]','{"projects": [], "agents": []}','[]','[]','[]');
INSERT INTO "versions" VALUES('3321cd8c7eadfd34@1','3321cd8c7eadfd34',1,1,'live',NULL,0.0,'3495e2d50a3ffb586b659d92e394f72b76528bd50cf224461c49f40d0189f6fb','The constitution of writer.','imported','person','constitution:writer:2027-01-04T12:41:24.408976+00:00','','2027-01-04T12:41:24.422345+00:00','','["person", "tester"]','[]','[]','[]','{"projects": [], "agents": ["writer"]}','[]','[]','[]');
CREATE INDEX ix_skills_merged_into ON skills (merged_into);
CREATE INDEX ix_versions_status ON versions (status);
CREATE INDEX ix_versions_skill ON versions (skill);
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
