title: No sources # fault: "sources" is missing
unit: rules
order: 99
summary: None.
notes: {aim: To be left out., minutes: 5}
steps: [{kind: read, title: Hello}]
