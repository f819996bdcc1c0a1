- word: ko'a # fault: U+02BB
- word: hale
  part-of-speech: noun
  syllables: HA-lo # fault: do not spell hale
- word: wai
  part-of-speech: noun
  syllables: WAI
  gloss: water
  meaning: Water.
  topic: material
  related: [zebra] # fault: is not in the glossary
