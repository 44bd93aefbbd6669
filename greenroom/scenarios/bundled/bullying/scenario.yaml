name: bullying
title: The new girl
premise: >-
  Lunch break in a school classroom. Lisa joined the school a few weeks ago, and Mayid has picked
  on her ever since. Elise and Dave are there too, and Mrs Parton is about to walk in.
minutes: 10
roles:
  - {name: Lisa, about: New to the school., briefing: You want it to stop., relationships: {Mayid: -1, Elise: 1, Dave: 1, Mrs Parton: 0.5}}
  - {name: Mayid, about: Loud and sure of himself., briefing: You like an audience., relationships: {Lisa: -1, Elise: -0.6, Dave: -0.6, Mrs Parton: -0.8}}
  - {name: Elise, about: Lisa's friend., briefing: Stand up for Lisa., relationships: {Lisa: 1, Mayid: -0.8, Dave: 0.8, Mrs Parton: 0.4}}
  - {name: Mrs Parton, aliases: [Miss, Parton], about: The teacher., briefing: Find out what is going on., relationships: {Lisa: 0.6, Mayid: -0.6, Elise: 0.4, Dave: 0.4}}
  - {name: Dave, about: Lisa's friend., briefing: Calm things down., relationships: {Lisa: 1, Mayid: -0.6, Elise: 0.8, Mrs Parton: 0.4}}
