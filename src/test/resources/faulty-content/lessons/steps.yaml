title: A fault in every step
unit: rules
order: 99
summary: Each is reported.
sources: [nps]
notes: {aim: To be left out., minutes: 5}
steps:
  # Fields
  - {kind: dance, title: a} # fault: should be one of read, tap
  - {kind: read} # fault: "title" is missing
  - {kind: read, title: a} # fault: another step is already called
  - {kind: read, title: b, txet: Hello} # fault: "txet" is not a field here
  - {kind: read, title: c, text: [[lua]]} # fault: quote it
  - {kind: read, title: d, text: x, text: y} # fault: is given twice
  - {kind: spell, title: e, answer: lua} # fault: "task" is missing
  - {kind: read, title: f, picture: none.svg, alt: x} # fault: in pictures/
  - {kind: read, title: g, picture: islands.svg} # fault: "alt" is missing
  - {kind: read, title: h, picture: islands.svg, alt: x, board: 4x4} # fault: not both
  - {kind: read, title: i, old-boards: [{size: 30x30, name: x}]} # fault: 30
  # Words
  - {kind: read, title: j, text: 'A [[zebra]]'} # fault: is not in the glossary
  - {kind: read, title: k, text: 'A [[papamu]]'} # fault: write papamū
  - {kind: read, title: l, text: 'A [[lua'} # fault: is not matched
  - {kind: read, title: m, text: "In Hawai'i"} # fault: write Hawaiʻi
  - {kind: read, title: n, text: An ‘ili‘ili} # fault: write ʻiliʻili
  - {kind: read, title: o, text: Play konane} # fault: has lost its marks
  - {kind: read, title: p, text: Itʻs here} # fault: the English apostrophe
  - {kind: read, title: 'A [[lua]]'} # fault: this is plain text
  - {kind: spell, title: q, task: x, answer: zebra} # fault: is not in the glossary
  # Boards
  - {kind: read, title: r, board: bb./... b} # fault: b2
  - kind: read
    title: s
    board: bw.w. b
    play:
      - a1-c1
      - d1-a1 # fault: d1-a1
  - {kind: read, title: t, board: 4x4, marks: [e5]} # fault: e5 is not on this
  - {kind: read, title: u, board: 4x4, arrows: [c1-e1]} # fault: e1 is not on this
  # Tasks
  - {kind: tap, title: v, task: x, find: black} # fault: needs a "board"
  - {kind: tap, title: w, task: x, board: 4x4} # fault: "targets" or "find"
  - {kind: tap, title: x, task: x, board: 4x4, find: empty} # fault: nothing to tap
  - {kind: tap, title: y, task: x, board: 4x4, targets: [a1], wrong: {a1: Not so}} # fault: a1 is a right answer
  - {kind: move, title: z, task: x, board: bw.w. b, goal: {captures: 3}} # fault: no legal move meets
  - {kind: move, title: aa, task: x, board: bw.w. b, wrong: {a1-c1: Not so}} # fault: meets the goal
  - {kind: move, title: ab, task: x, board: bw.w.. b, goal: {captures: 1, wins: true}} # fault: no legal move meets
  - {kind: win, title: ac, task: x, board: bw..b.bw w} # fault: cannot win
  - {kind: choose, title: ad, task: x, choices: [{text: a, reply: x}, {text: b, reply: x}]} # fault: no choice has
  - {kind: choose, title: ae, task: x, choices: [{text: a, right: true}, {text: b}]} # fault: says why it is wrong
  - {kind: match, title: af, task: x, pairs: [{left: a, right: b}, {left: c, right: b}]} # fault: is there twice
  - {kind: order, title: ag, task: x, items: [{text: a}]} # fault: needs at least 2
  # Claims
  - {kind: read, title: ah, board: bw. b, claims: {winner: white}} # fault: the answer is black
  - {kind: read, title: ai, board: bw. b, claims: {win-in: 2}} # fault: the answer is 1
  - {kind: read, title: aj, board: bw.w. b, claims: {winning-moves: [a1-c1]}} # fault: the answer is [a1-e1]
  - {kind: read, title: ak, board: bw.w. b, claims: {moves: {black: 1}}} # fault: the answer is 2
  - {kind: read, title: al, board: bw. b, claims: {safe-moves: {black: 0}}} # fault: the answer is 1
  - {kind: read, title: am, board: bw. b, claims: {stones: {white: 2}}} # fault: the answer is 1
  - {kind: read, title: an, board: bw. b, claims: {value: 0}} # fault: the answer is 1
  - {kind: read, title: ao, board: bw. b, claims: {part-values: [1, 1]}} # fault: the answer is [1]
