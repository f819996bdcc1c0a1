title: A sound lesson
unit: rules
order: 99
summary: Nothing is wrong here.
sources: [nps]
notes: {aim: To be served., minutes: 5}
steps:
  - {kind: read, title: Hello, text: 'It’s a [[papamū]], and ‘quoted’ English is fine.'}
