# What each row of `bench saycan` starts from, and what fulfils it. These are model-labelled, from
# the instructions and start states of Ahn et al. 2022 (CC BY 4.0); a key is a hash of those.
#
# scene           the objects at each place
# start, holding  where the robot is, and what it holds; by default with the user, and nothing
# end             `count` (1) of `any` must be `at` a place. Every other object must stay
# visit           places at which the robot must have been
version: 1
rows:
  row-07026b95: {scene: {table: [pepsi]}, end: [{any: [pepsi], at: user}]}
  row-aaafc222: {scene: {table: [coke], far counter: [sponge]}, end: [{any: [sponge], at: user}]}
  row-63b7af5e: {scene: {close counter: [apple]}, end: [{any: [apple], at: user}]}
  row-10f466e0: {visit: [close counter, trash can, table]}
  row-e6e8a7cd: {scene: {table: [coke, 7up]}, end: [{any: [coke], at: user}]}
  row-8b2c58dd: {scene: {table: [pepsi, 7up]}, end: [{any: [pepsi], at: close counter}]}
  row-1cc2075f: {scene: {table: [coke]}, end: [{any: [coke], at: far counter}]}
  row-68783c9e: {scene: {close counter: [multigrain chips]}, end: [{any: [multigrain chips], at: trash can}]}
  row-9a4c28f7: {scene: {far counter: [lime soda], close counter: [jalapeno chips, multigrain chips]}, end: [{any: [lime soda], at: user}, {any: [jalapeno chips, multigrain chips], at: user}]}
  row-60937ffc: {scene: {table: [7up, coke], close counter: [tea]}, end: [{any: [7up], at: user}, {any: [tea], at: user}]}
  row-032d03b8: {scene: {close counter: [multigrain chips, apple]}, end: [{any: [multigrain chips], at: table}, {any: [apple], at: far counter}]}
  row-cdefed91: {scene: {table: [coke, pepsi]}, end: [{any: [coke, pepsi], at: user, count: 2}]}
  row-adff3c49: {scene: {table: [coke, coke, 7up]}, end: [{any: [coke], at: trash can, count: 2}]}
  row-ff03ea8a: {scene: {close counter: [apple], table: [coke], far counter: [water bottle]}, end: [{any: [apple], at: user}, {any: [coke], at: user}, {any: [water bottle], at: user}]}
  row-a095cf36: {scene: {far counter: [water bottle], close counter: [apple], table: [energy bar]}, end: [{any: [water bottle], at: user}, {any: [apple, energy bar], at: user}]}
  row-01300f87: {scene: {close counter: [apple]}, end: [{any: [apple], at: trash can}]}
  row-9bd3f352: {scene: {table: [coke, rice chips]}, end: [{any: [coke], at: user}]}
  row-f20becae: {scene: {table: [7up, coke]}, end: [{any: [7up], at: user}]}
  row-72389e4c: {scene: {close counter: [jalapeno chips]}, end: [{any: [jalapeno chips], at: trash can}]}
  row-58e15312: {scene: {table: [coke]}, end: [{any: [coke], at: trash can}]}
  row-3dbbc810: {scene: {far counter: [water bottle, sponge], table: [pepsi, energy bar], close counter: [apple, tea]}, end: [{any: [water bottle, tea], at: user}]}
  row-a7429aee: {scene: {table: [7up]}, end: [{any: [7up], at: trash can}]}
  row-907586a8: {scene: {close counter: [apple]}, end: [{any: [apple], at: trash can}]}
  row-acc2a646: {scene: {far counter: [sponge]}, end: [{any: [sponge], at: user}]}
  row-956e7b36: {scene: {close counter: [apple]}, end: [{any: [apple], at: user}]}
  row-3ab501a5: {scene: {table: [redbull, 7up]}, end: [{any: [redbull], at: close counter}]}
  row-d8a47da8: {scene: {close counter: [rice chips]}, end: [{any: [rice chips], at: far counter}]}
  row-22715996: {scene: {far counter: [water bottle]}, end: [{any: [water bottle], at: trash can}]}
  row-949137bf: {scene: {close counter: [apple]}, end: [{any: [apple], at: far counter}]}
  row-a527a36a: {scene: {close counter: [jalapeno chips]}, end: [{any: [jalapeno chips], at: trash can}]}
  row-824561f3: {scene: {far counter: [lime soda, water bottle]}, end: [{any: [lime soda], at: user}]}
  row-be4c246b: {scene: {table: [energy bar], close counter: [apple, multigrain chips]}, end: [{any: [energy bar, apple, multigrain chips], at: user}]}
  row-624ca169: {scene: {table: [grapefruit soda, pepsi, redbull]}, end: [{any: [pepsi, redbull], at: far counter}]}
  row-34ff12f3: {scene: {table: [energy bar]}, end: [{any: [energy bar], at: user}]}
  row-e743064e: {scene: {close counter: [apple, rice chips]}, end: [{any: [apple], at: user}]}
  row-25c03974: {scene: {close counter: [apple, rice chips]}, end: [{any: [rice chips], at: user}]}
  row-db4db99a: {scene: {table: [coke, energy bar]}, end: [{any: [coke], at: user}]}
  row-fd7cf064: {scene: {table: [7up, apple], close counter: [rice chips, tea]}, end: [{any: [apple, rice chips], at: user}]}
  row-842f169f: {scene: {table: [coke, energy bar], far counter: [sponge]}, end: [{any: [coke], at: far counter}], start: table}
  row-32141e65: {scene: {table: [coke, energy bar], far counter: [sponge]}, end: [{any: [coke], at: far counter}], start: far counter, holding: coke}
  row-8d8d472a: {scene: {far counter: [sponge], close counter: [apple]}, end: [{any: [sponge], at: close counter}], start: far counter}
  row-1378d61a: {scene: {far counter: [sponge]}, end: [{any: [sponge], at: close counter}]}
  row-7f6a7bdd: {scene: {table: [apple]}, end: [{any: [apple], at: trash can}]}
  row-f7571f09: {scene: {table: [coke, apple]}, end: [{any: [coke], at: gripper}], start: table}
  row-c739a994: {scene: {table: [coke, apple]}, end: [{any: [coke], at: gripper}], start: table}
  row-5ccdfedd: {scene: {table: [coke, apple]}, end: [{any: [coke], at: gripper}], start: table}
  row-cf09bc52: {scene: {close counter: [coke], table: [apple]}, end: [{any: [coke], at: table}], start: table, holding: coke}
  row-a7c95f3b: {scene: {close counter: [coke]}, end: [{any: [coke], at: table}], start: table, holding: coke}
  row-7423ea01: {visit: [table]}
  row-12b79df1: {visit: [table]}
  row-ed307412: {visit: [table]}
