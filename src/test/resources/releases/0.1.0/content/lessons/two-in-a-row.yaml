title: Two in a row
unit: rules
order: 90                # place within the unit, lowest first
summary: Take two stones in one move.
sources: [nps]
notes:
  aim: Pupils make a double jump and name it.
  minutes: 5
  talking-points:
    - Why can a stone not turn a corner?
  common-mistakes:
    - Turning after the first jump.
  standards: [CCSS.MATH.PRACTICE.MP6]
steps:
  - kind: read
    title: Watch
    text: A run of jumps in one line is a [[kāholo]].
    board: bw.w./..w../..... b
    play: [a3-e3]
  - kind: move
    title: Your turn
    task: Take two stones.
    board: bw.w./w..../..... b
    goal: {captures: 2}
    claims: {moves: {black: 3}}
    hints: [Look along the top row.]
    wrong: {a3-a1: That line has only one stone to take.}
    success: '[[Maikaʻi]]! Two jumps, one move.'
  - kind: spell
    title: Name it
    task: Spell the word for a run of jumps.
    answer: kāholo
