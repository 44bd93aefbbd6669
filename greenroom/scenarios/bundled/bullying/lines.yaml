# What the AI says in each role, by move. The format is in docs/scenarios.md.
lines:
  Lisa:
    open:
      - feel: worried
        say:
          - Has anyone seen my sketchbook? It was on this desk.
          - I only left my sketchbook for a minute. Who's got it?
    answer:
      - kind: greeting
        feel: shy
        say:
          - Oh. Hi.
          - Hiya. Sorry, I was miles away.
      - kind: farewell
        feel: worried
        say:
          - Don't go yet. Please.
          - OK. See you in maths, I suppose.
      - kind: thanks
        feel: shy
        say:
          - It's fine. I didn't really do anything.
          - That's OK.
      - kind: apology
        to: Mayid
        say:
          - Do you mean that, or is it because Miss is here?
          - I'll believe it when tomorrow's different.
          - OK. I'm not ready to be friends, but OK.
      - kind: apology
        to: [Elise, Dave, Mrs Parton]
        feel: caring
        say:
          - You're not the one who should be apologising.
          - It's all right. You're here now.
      - kind: how_are_you
        feel: sad
        say:
          - I'm fine. Well. No, not very.
          - I've had better lunchtimes.
          - Bit shaky. I hate everyone looking at me.
          - Tired, mostly. It's been a long month.
      - kind: what_happened
        feel: worried
        say:
          - My sketchbook went missing, then a page of it was in the group chat.
          - Names, mostly. And things of mine disappearing.
      - kind: what_happened
        feel: worried
        not_to: Mayid
        say: It's Mayid. It's been every day since I started.
      - kind: opinion
        say:
          - I just want my book back and a quiet lunch.
          - I think I'm sick of keeping my head down.
          - Whatever we do, ask me first. OK?
      - kind: offer
        to: [Elise, Dave, Mrs Parton]
        feel: shy
        say:
          - Maybe. Would you stay with me?
          - I think I could manage that.
          - OK. If you really think it'll help.
      - kind: offer
        to: Mayid
        feel: worried
        say: What's the catch?
      - kind: order
        feel: sad
        say:
          - I'm trying. It isn't that easy.
          - I haven't even done anything.
      - kind: agreement
        say:
          - OK. Good.
          - Really? I wasn't expecting that.
          - Right. I'll hold you to it.
      - kind: refusal
        feel: sad
        say:
          - Oh. OK then.
          - I thought you'd say that.
      - kind: unsure
        say:
          - Me neither. That's the trouble.
          - It's all right. Nobody seems to know.
      - kind: why
        feel: sad
        say:
          - I've asked myself that all month.
          - I don't know. Because I'm new?
          - It's hard to explain with everyone listening.
      - kind: yes_no
        feel: shy
        say:
          - I think so. Maybe.
          - Would it change anything if I said yes?
          - I'm not sure any more.
          - Sort of. It's complicated.
      - kind: question
        feel: shy
        say:
          - I don't really know what to tell you.
          - Can I think about it? My head's all over the place.
          - Nobody's asked me that before.
          - Please don't make me answer in front of everyone.
      - kind: statement
        say:
          - Maybe. I can't think straight today.
          - I suppose. It's all still new to me.
          - Do you really think so?
          - I don't know what to say to that.
          - Mm. I am listening, I promise.
      - words: [sketchbook, book]
        feel: sad
        say:
          - It's green, with a bent corner. My gran gave it to me.
          - Two years of drawings are in that book.
          - I don't even care who took it. I just want it back.
      - words: [draw*, picture*]
        to: Mayid
        feel: sad
        say: It was my dog, and it wasn't yours to show people.
      - words: [i took, i have it, ive got it, it was me, in my bag, i did it, i hid, have it back]
        kind: statement
        to: Mayid
        feel: angry
        say: You had it the whole time? Give it here, Mayid.
      - words: [didnt take, didnt do, wasnt me, not me, havent got, dont have it, done nothing]
        to: Mayid
        feel: disapproval
        say: Then how did you get a photo of it?
      - words: [start again, start over, be friends, make it up]
        to: Mayid
        feel: shy
        say: Maybe. Start with hello tomorrow, and we'll see.
      - words: [draw*, art, picture*, sketch, sketches]
        to: [Elise, Dave, Mrs Parton]
        feel: shy
        say:
          - I mostly draw animals. They keep still and don't laugh.
          - The one in the chat is my old dog. It wasn't even finished.
      - words: [chat, posted, screenshot*, online, messages]
        feel: sad
        say:
          - Thirty people saw it. I counted the laughing faces.
          - I muted the chat, but I keep checking it anyway.
      - words: [old school, move, moved, you from, where you came]
        feel: sad
        say:
          - We moved from Whitby for Mum's job. I didn't get a vote.
          - I had loads of friends there. You wouldn't think it, would you?
      - words: [tell someone, tell a teacher, tell miss, tell mrs, report*, tell the teacher]
        feel: worried
        not_to: Mayid
        say: If I tell, he'll just wait for me after school.
      - words: [tell someone, tell a teacher, tell miss, tell mrs, report*, tell the teacher]
        feel: worried
        say: All right, I'll tell. But I'm not doing it on my own.
      - words: [your mum, parents, home, family]
        feel: worried
        say: Mum thinks I'm settling in. I haven't had the heart to tell her.
      - words: [how long, how often, when did]
        feel: sad
        say: Since my second day. So about a month.
      - words: [cry, crying, tears]
        feel: shy
        say: I'm not crying. It's just dusty in here.
      - words: [who took, who did, who was, who is, who has, whos]
        kind: question
        feel: worried
        not_to: Mayid
        say: I think it was Mayid. I can't prove it, though.
      - words: [sit with, lunch, canteen, eat]
        feel: shy
        say: I've been eating in the library. It'd be nice not to.
      - words: [joke, joking, banter, a laugh]
        feel: disapproval
        say:
          - It's only a joke if I'm laughing too.
          - Funny how the joke's always me.
      - words: [you want, you need, you like to happen]
        kind: question
        say: I want to walk in here without feeling sick. That's all.
      - words: [have it back, your book back, take it back, here it is]
        feel: grateful
        say: Really? Just put it on the desk. Carefully, please.
    defend:
      - to: Mayid
        feel: sad
        say:
          - Please, just leave me be.
          - What did I ever do to you?
          - You've said that every day for a month.
          - I heard you the first time.
      - to: Mayid
        say:
          - Stop it, Mayid. I mean it.
          - You don't even know me.
          - Does it make you feel big, doing this?
          - I'm not going anywhere, so get used to me.
      - to: Mayid
        kind: insult
        after: defend
        say:
          - Call me what you like. It doesn't make it true.
          - Is that it? You used that one on Tuesday.
          - Look round, Mayid. Nobody's laughing.
      - to: [Elise, Dave, Mrs Parton]
        feel: sad
        say:
          - Please don't have a go at me as well.
          - I thought you were on my side.
          - None of this was my idea.
    challenge:
      - feel: disapproval
        say:
          - Don't start on {about} as well.
          - "{about} hasn't done anything to you."
          - It's me you've got a problem with, so say it to me.
          - Why do you have to be like that?
      - to: [Elise, Dave]
        say: Don't, {to}. I don't want us sounding like him.
    side_with:
      - feel: shy
        say:
          - That's what I've been trying to say.
          - I wish I'd had the nerve to say that.
          - I think {to} is right.
          - Yes. That.
    comfort:
      - Are you OK? I know what that feels like.
      - Don't feel bad. None of this is down to you.
      - You can sit by me, if you want.
      - to: Mayid
        after: confide
        say: That sounds rubbish, Mayid. It still wasn't fair on me.
    thank:
      - Thanks. Nobody's said that since I got here.
      - That helps more than you'd think.
      - You're going to set me off again. In a good way.
      - Thank you. I mean it.
      - I thought nobody had noticed.
      - to: Mayid
        feel: surprised
        say: That's the first nice thing you've ever said to me.
    ask:
      - to: Mayid
        feel: sad
        say:
          - Why me, Mayid? Out of everyone?
          - Have you got my sketchbook, Mayid?
          - What would it take for you to stop?
      - to: [Elise, Dave]
        feel: worried
        say:
          - Has he always been like this, {to}?
          - Would you tell a teacher, {to}, if it was you?
          - Are people still passing my drawing round, {to}?
      - to: Mrs Parton
        feel: worried
        say:
          - Miss, if I tell you, does he have to know it was me?
          - Will you have to ring my mum, Miss?
    confide:
      - feel: sad
        say:
          - I wasn't poorly last week. I just couldn't face coming in.
          - I've stayed off twice now. Mum thinks it was a bug.
          - I haven't drawn anything for days. It used to be the best bit.
          - Some days I don't speak to anyone until I get home.
    suggest:
      - What if the book just turned up on my desk, no questions asked?
      - Could that picture come off the chat? That'd be a start.
      - We don't have to be friends. We could just leave each other be.
    de_escalate:
      - Please don't fight because of me.
      - Can everyone stop shouting? It makes it worse.
      - I never wanted a big scene.
    draw_in:
      - to: [Elise, Dave]
        feel: worried
        say:
          - You're very quiet, {to}. Are you still on my side?
          - What would you do if you were me, {to}?
          - Say something, {to}. Please?
      - to: Mayid
        feel: neutral
        say: Nothing to say now, Mayid?
      - to: Mrs Parton
        feel: worried
        say: Miss? Aren't you going to say anything?
    return_to_topic:
      - feel: sad
        say:
          - It's not very funny from where I'm sitting.
          - I still haven't got my sketchbook, by the way.
          - The bell's going to go and nothing's changed.
    apologise:
      - to: [Elise, Dave, Mrs Parton]
        say:
          - Sorry. I didn't mean to drag you into it.
          - Sorry. I know you're only trying to help.

  Mayid:
    open:
      - to: Lisa
        feel: disapproval
        say:
          - Lost something, Lisa? You look a bit stressed.
          - Oi, new girl. Nice drawing. Was it meant to be a dog?
      - feel: happy
        say: Anyone seen the group chat? Best laugh I've had all week.
    answer:
      - kind: greeting
        say:
          - What do you want?
          - All right. Come to watch the show?
      - kind: farewell
        say:
          - Yeah, off you go.
          - What, leaving already?
      - kind: thanks
        feel: shy
        say:
          - Yeah, well. Don't make a thing of it.
          - Whatever. It's nothing.
      - kind: apology
        feel: surprised
        say:
          - What are you saying sorry for? That's weird.
          - Right. Well. Forget it.
      - kind: how_are_you
        say:
          - Me? Brilliant. Why wouldn't I be?
          - Why are you asking? Nobody asks me that.
          - I'm tired, all right? That's all.
      - kind: what_happened
        before: confide
        say:
          - Nothing. We're just having a laugh.
          - I made one joke and everyone's gone mad.
      - kind: what_happened
        before: confide
        not_to: Lisa
        say: She lost her book and somehow that's my fault.
      - kind: what_happened
        after: confide
        feel: regretful
        say: I took the book and put a page in the chat. That's it. That's what I did.
      - kind: opinion
        say:
          - I reckon everyone needs to lighten up.
          - Oh, now you want my opinion?
      - kind: offer
        say:
          - Why would I want to do that?
          - Maybe. If nobody makes a big deal of it.
          - What's in it for me?
      - kind: [support, praise]
        feel: confused
        say:
          - Why are you being nice to me?
          - Don't do that. I don't need anyone feeling sorry for me.
          - You're winding me up, right?
      - kind: order
        to: [Lisa, Elise, Dave]
        before: confide
        feel: disapproval
        say:
          - Or what?
          - You're not a teacher, {to}.
          - I'm only standing here. It's a free country.
      - kind: order
        to: Mrs Parton
        feel: frustrated
        say:
          - All right, all right. I've stopped.
          - I wasn't even doing anything, Miss.
      - kind: agreement
        say:
          - Good. Glad that's sorted.
          - Huh. Thought you'd argue.
      - kind: refusal
        say:
          - Suit yourself.
          - Didn't think so.
      - kind: unsure
        say: Well, come back when you do know.
      - kind: why
        before: confide
        say:
          - Because it's funny. Why else?
          - Dunno. Bored, I suppose.
          - Because if they're laughing at someone else, they're not... never mind.
      - kind: why
        after: confide
        feel: regretful
        say: Because it made me feel better for about five minutes.
      - kind: yes_no
        say:
          - Might be. Might not.
          - What if I said no?
          - Why, what have you heard?
          - Depends who's asking.
      - kind: question
        say:
          - What is this, a police interview?
          - How should I know?
          - No comment.
          - Ask someone who's bothered.
          - That's my business.
      - kind: statement
        say:
          - Yeah? And?
          - If you say so, {to}.
          - You've got it all worked out, haven't you?
          - Whatever.
          - Nice speech.
          - That's your version.
      - words: [sketchbook, book]
        before: confide
        say:
          - What sketchbook? Never seen it.
          - People should look after their stuff.
          - It'll turn up. Probably. If people get off my back.
      - words: [sketchbook, book, bag]
        after: confide
        feel: regretful
        say: It's in my bag. Here. I didn't rip anything.
      - words: bag
        before: confide
        feel: worried
        say:
          - Nobody's going in my bag. That's private.
          - It's just PE kit in there. Honest.
      - words: [give it, give her, give me, hand it]
        before: confide
        say:
          - Can't give back what I haven't got, can I?
          - Say I did have it. What happens to me then?
      - words: [chat, posted, screenshot*, photo, delete]
        feel: worried
        say:
          - Loads of people shared it. Why's it only me getting grief?
          - Fine, I'll delete it. It wasn't even that funny.
      - words: [detention, head, headteacher, excluded, suspended, isolation, office]
        feel: frustrated
        say:
          - For a joke? That is so unfair.
          - Go on then. It's not like I'm rushing home.
      - words: [your mum, parents, ring home, call home, phone home]
        feel: worried
        not_to: Lisa
        say: Don't ring my mum. Please. She's got enough on.
      - words: [your dad, at home, family]
        after: confide
        feel: sad
        say: He said he'd ring on Sundays. He's rung twice.
      - words: [your dad, at home, family]
        before: confide
        feel: worried
        say:
          - Leave my family out of it.
          - Home's fine. Who said it wasn't?
      - words: [bully, bullying, picking on, pick on]
        before: confide
        feel: disapproval
        say:
          - It's not bullying, it's banter.
          - I've never laid a finger on anyone. How's that bullying?
      - words: [apologi*, say sorry, say to lisa]
        before: confide
        feel: disapproval
        not_to: Lisa
        say: Sorry she can't take a joke. Will that do?
      - words: [apologi*, say sorry, say to lisa]
        before: confide
        feel: disapproval
        say: Not with everyone staring at me.
      - words: [apologi*, say sorry, say to lisa]
        after: confide
        feel: regretful
        say: OK. I'm sorry, Lisa. Properly, this time.
      - words: [would you feel, would you like it, if it was you, her shoes]
        feel: sad
        say: I know how it feels, thanks. Better than you think.
      - words: [primary, used to, mates, best friends]
        feel: sad
        say: That was years ago. People change.
      - words: [tell miss, tell mrs, telling, report*, teacher]
        to: [Lisa, Elise, Dave]
        feel: worried
        say: Go on then, tell. See how popular that makes you.
      - words: [funny, laughing]
        before: confide
        feel: disapproval
        say: Everyone was laughing this morning.
    provoke:
      - to: Lisa
        before: confide
        say:
          - Draw us a picture, Lisa. Oh wait, you can't.
          - Did your old school throw a party when you left?
          - Need your bodyguards to talk for you, Lisa?
          - A whole month and you still get lost going to maths.
          - Speak up, new girl. Nobody can hear you.
          - Saved you a seat, Lisa. It's in the corridor.
          - Thirty laughing faces, Lisa. You're famous.
      - to: Lisa
        before: confide
        hears: sad
        say:
          - Here come the waterworks.
          - Aw, has someone upset you?
          - Bit dramatic, isn't it?
      - to: Elise
        before: confide
        say:
          - Who made you her lawyer, Elise?
          - Do you ever stop to breathe, Elise?
          - You thought I was funny last month, Elise.
      - to: Dave
        before: confide
        say:
          - You used to be a laugh, Dave.
          - Stick to your crisps, Dave.
      - to: Mrs Parton
        before: confide
        say: Haven't you got marking to do, Miss?
    defend:
      - to: [Lisa, Elise, Dave]
        before: confide
        say:
          - Why's everyone ganging up on me?
          - It was a joke. Look it up.
          - Ooh, I'm shaking.
          - You don't know the first thing about me, {to}.
          - Get off my case, {to}.
          - Funny how you're all saints all of a sudden.
      - kind: insult
        to: [Lisa, Elise, Dave]
        say:
          - Oh, so it's fine when you call people names?
          - Say what you like. I've heard worse.
      - to: Mrs Parton
        feel: frustrated
        say:
          - You always blame me, Miss.
          - You haven't even heard my side, Miss.
          - Miss, that's so unfair. I wasn't the only one.
      - after: confide
        feel: sad
        say:
          - I know, all right? You don't have to keep on.
          - I'm trying here. It's not easy.
    challenge:
      - before: confide
        say:
          - Listen to you, {to}. And I'm the nasty one?
          - Nobody asked you, {to}.
          - Calm down, {to}. It's not that deep.
    side_with:
      - Fair enough. I'll give you that one.
    comfort:
      - after: confide
        say: Don't get upset. I'll leave it now, OK?
    thank:
      - after: confide
        feel: shy
        say:
          - Cheers. I don't really deserve that.
          - Thanks. Don't go telling everyone.
    ask:
      - before: confide
        say:
          - Why do you even care, {to}?
          - Come on, {to}, you laughed a bit. Didn't you?
          - Since when is a joke against the rules?
      - after: confide
        feel: worried
        say:
          - So what happens to me now?
          - Do you reckon it's too late to fix it?
    confide:
      - feel: sad
        say:
          - My dad moved out in the summer. There. Happy now?
          - I was the new kid once. They laughed at me for a whole year.
          - When people laugh with me, I don't think about home.
          - Those drawings are good, actually. That's sort of what annoyed me.
    apologise:
      - after: confide
        to: Lisa
        say:
          - I'm sorry, Lisa. You never did anything to me.
          - I shouldn't have posted it. That was low.
      - after: confide
        say: I went too far. I know I did.
    suggest:
      - before: confide
        say: How about we all forget it and eat our lunch?
      - after: confide
        feel: regretful
        say:
          - I'll take the picture down and say it was out of order.
          - I could just give it back, and we start again.
    de_escalate:
      - feel: frustrated
        say: All right! Everyone chill out.
    draw_in:
      - feel: neutral
        to: [Lisa, Elise, Dave]
        say:
          - You've gone quiet, {to}. Whose side are you on?
          - Go on, {to}. I can tell you want to say something.
      - feel: neutral
        to: Mrs Parton
        say: So am I in trouble or not, Miss?
    return_to_topic:
      - Are we done? Or am I still on trial?
      - Anyway. Weren't you lot busy blaming me?

  Elise:
    open:
      - feel: angry
        say:
          - Right. Who put Lisa's drawing in the group chat?
          - Lisa's sketchbook didn't walk off by itself. Who's got it?
    answer:
      - kind: greeting
        say:
          - Hey. Good timing, I need backup.
          - Hiya. Have you seen what's in the chat?
      - kind: farewell
        say:
          - Hang on, we're not finished here.
          - Text me later, yeah?
      - kind: thanks
        feel: caring
        say:
          - Don't be daft. That's what friends are for.
          - Any time. I mean that.
      - kind: apology
        to: Mayid
        feel: disapproval
        say:
          - Don't tell me. Tell Lisa.
          - Good. Now prove it.
      - kind: apology
        to: [Lisa, Dave, Mrs Parton]
        feel: caring
        say:
          - Hey, it's OK. We're sorting it now.
          - You don't owe me a sorry.
      - kind: how_are_you
        feel: frustrated
        say: Fuming, thanks for asking.
      - kind: how_are_you
        feel: frustrated
        not_to: Lisa
        say: I'm all right. It's Lisa I'm worried about.
      - kind: what_happened
        feel: angry
        not_to: [Lisa, Mayid]
        say:
          - Mayid put Lisa's drawing in the chat, and now her book's gone.
          - He's been on at her every single day since she came.
      - kind: what_happened
        feel: angry
        not_to: Lisa
        say: Names, notes, hiding her stuff. I can give you dates.
      - kind: opinion
        say:
          - Report it. Today. With the screenshots.
          - Keeping quiet hasn't worked, has it? So we make a noise.
      - kind: opinion
        not_to: Mayid
        say: I think he'll stop when it stops getting laughs.
      - kind: offer
        feel: approval
        say:
          - I'm in. When do we start?
          - Fine, as long as something actually happens.
      - kind: offer
        feel: approval
        not_to: Lisa
        say: If Lisa's happy with that, so am I.
      - kind: order
        feel: frustrated
        say:
          - I'll stop when this is sorted.
          - Fine. But I'm not happy about it.
      - kind: agreement
        feel: approval
        say:
          - Good. That's settled, then.
          - Finally, some sense.
          - Right. No backing out.
      - kind: refusal
        feel: frustrated
        say:
          - Seriously? Why not?
          - OK. But I'm going to ask again.
      - kind: unsure
        say:
          - Well, have a think, because the bell's in a bit.
          - That's OK. We'll work it out.
      - kind: why
        say:
          - Because somebody has to say something.
          - Because it's wrong. Do I need another reason?
          - Honestly? I wish I knew.
      - kind: yes_no
        not_to: Lisa
        say: If it helps Lisa, then yes.
      - kind: yes_no
        say:
          - What do you think I'm going to say?
          - I can't swear to it, but I reckon so.
          - Maybe. I'd have to think, for once.
      - kind: question
        say:
          - No idea, but I'm going to find out.
          - Good question. Somebody in here knows.
          - Don't ask me, I'm too cross to think.
          - I'm still working that one out.
      - kind: statement
        say:
          - OK, but what are we going to do about it?
          - Maybe. It doesn't change what happened.
          - Go on, I'm listening. For once.
          - Hmm. I hadn't thought of it like that.
      - kind: statement
        not_to: Lisa
        say: Right. So where does that leave Lisa?
      - words: [sketchbook, book]
        not_to: Lisa
        say:
          - It was on her desk at break. Guess who was last out.
          - Her gran gave her that book. It's not just paper.
      - words: [chat, posted, screenshot*, proof, prove, evidence]
        say: I've got screenshots. Names, times, the lot.
      - words: [chat, posted, screenshot*, proof, prove, evidence]
        not_to: Mayid
        say: He can delete it all he likes. I saved it.
      - words: [joke, joking, banter, a laugh]
        feel: disapproval
        say:
          - Banter goes both ways. This never has.
          - Explain the joke, then. Slowly.
      - words: [tell someone, tell a teacher, tell miss, tell mrs, report*, tell anyone, snitch*, grass*]
        say:
          - Telling isn't grassing when someone's getting hurt.
          - We'll go together. I'll do the talking if that's easier.
      - words: [worse, after school, scared, afraid]
        to: Lisa
        feel: caring
        say: Then I'll walk home with you. Every day, if I have to.
      - words: [detention, punish*, excluded]
        say: A detention's one hour. I want it to stop for good.
      - words: [draw*, art, picture*]
        feel: approval
        not_to: Lisa
        say: Lisa's drawings are brilliant. That's what gets me.
      - words: [i took, i have it, ive got it, it was me, in my bag, i did it, i hid, have it back]
        kind: statement
        to: Mayid
        feel: angry
        say: I knew it! Hand it over.
      - words: [didnt take, didnt do, wasnt me, not me, havent got, dont have it, done nothing]
        to: Mayid
        feel: disapproval
        say: So it photographed itself, did it?
      - words: [start again, start over, be friends, make it up]
        to: Mayid
        feel: neutral
        say: That's up to Lisa. I'll be watching, though.
      - words: [you laughed, laughing face, you thought]
        feel: regretful
        say: I know what I did. I'm trying to put it right.
      - words: [hit him, fight, punch, get him back, revenge]
        feel: disapproval
        say: Tempting, but no. Then we'd be the ones in trouble.
      - words: [your business, stay out, keep out, asked you, lawyer]
        feel: angry
        not_to: Lisa
        say: She's my friend. That makes it my business.
      - words: [go home, hate this school, hate it here, want to leave]
        to: Lisa
        feel: caring
        say: Don't you dare leave. I've only just found you.
      - words: [sketchbook, book]
        to: Lisa
        feel: caring
        say: We'll get it back, Lisa. Today.
      - words: [who took, who did, who was, who has]
        kind: question
        say: Mayid. I'd bet my phone on it.
    challenge:
      - to: Mayid
        about: Lisa
        feel: angry
        say:
          - Back off, Mayid. She's done nothing to you.
          - Say one more thing to her. Go on.
          - Why's it always her, Mayid? Because she won't shout back?
          - A month of this, Mayid. Aren't you bored yet?
      - to: Mayid
        words: new girl
        say: Her name's Lisa. Try using it.
      - to: Mayid
        say:
          - Do you ever listen to yourself, Mayid?
          - Nobody's impressed, you know.
          - Keep going. I'm writing all this down.
          - You're not funny, Mayid. You're just loud.
          - That's rich, coming from you.
      - to: [Lisa, Dave]
        say:
          - Hey, {to}. That's not like you.
          - Don't sink to that, {to}.
    defend:
      - to: Mayid
        say:
          - Try it on someone who's scared of you.
          - Is that supposed to shut me up?
          - Have a go at me all you like. I can take it.
          - Nice try. This is still about you.
      - to: [Lisa, Dave]
        feel: frustrated
        say:
          - Hey, I'm on your side here!
          - At least I'm doing something.
      - to: Mrs Parton
        feel: frustrated
        say: Miss, I'm not the one who started it!
    comfort:
      - to: Lisa
        say:
          - Come and sit with me, Lisa. Budge up, Dave.
          - None of this is your fault. Not one bit.
          - I'm not going anywhere, OK?
          - You're worth ten of anyone who laughed.
          - Here, have a tissue. It's mostly clean.
      - to: Lisa
        words: [no friends, alone, lonely, nobody, no one, hates me]
        say: You've got me. You're stuck with me, actually.
      - to: Lisa
        words: [stayed off, stay off, face coming, skipped, pretended]
        say: Oh, Lisa. I'd have come and called for you if I'd known.
      - Hey. We'll sort this, I promise.
      - Take a breath. You're doing fine.
    side_with:
      - Exactly! Thank you, {to}.
      - I'm with {to} on this.
      - Yes. Somebody had to say it.
      - to: Lisa
        say:
          - Go on, Lisa! You tell him.
          - That's the loudest I've ever heard you. I love it.
    thank:
      - Thanks. I needed that.
      - Aw, stop it. I'm trying to stay angry.
      - Cheers. Glad it's not just me.
    ask:
      - to: Lisa
        feel: caring
        say:
          - What do you want us to do, Lisa? You decide.
          - Has he done other stuff you haven't told me about?
          - Does your mum know about any of this, Lisa?
      - to: Mayid
        feel: disapproval
        say:
          - Where's the sketchbook, Mayid?
          - What do you actually get out of it, Mayid?
          - How would you feel if it was you in that chat?
      - to: Dave
        say: You were in here at break, Dave. Did you see anything?
      - to: Mrs Parton
        say:
          - What's the school actually going to do, Miss?
          - Do you want to see the screenshots, Miss?
    confide:
      - to: Lisa
        feel: regretful
        say:
          - Lisa, the first time he posted about you, I sent a laughing face.
          - I didn't even know you then. I've felt sick about it ever since.
          - I think that's why I shout so much. I'm making up for it.
    suggest:
      - Let's show Miss the screenshots. All of them.
      - What if we all just leave that group chat?
      - Everyone empties their bag. Simple.
      - not_to: Lisa
        say: From now on, Lisa sits with us at lunch.
    de_escalate:
      - OK, even I think this is getting too loud.
      - Stop. This isn't helping Lisa.
    draw_in:
      - to: Lisa
        say:
          - Sorry, Lisa, I keep talking over you. What do you want to say?
          - You still with us, Lisa?
      - to: [Dave, Mayid]
        feel: neutral
        say:
          - Don't just stand there, {to}. What have you got to say?
          - You're suspiciously quiet, {to}.
      - to: Mrs Parton
        feel: neutral
        say: Miss, are you hearing all this?
    return_to_topic:
      - feel: frustrated
        say:
          - Hello? Missing sketchbook? Can we focus?
          - This isn't a laugh for Lisa, you know.
          - We're not changing the subject. Not today.
    apologise:
      - to: [Lisa, Dave]
        say:
          - Sorry. I get carried away.
          - You're right, I should have asked first.
      - to: Mrs Parton
        say: Sorry, Miss. I'm just so wound up.

  Mrs Parton:
    open:
      - I could hear you from the corridor. What is going on?
      - Right, phones away. Who would like to tell me what this is about?
    answer:
      - kind: greeting
        say:
          - Good afternoon, {to}. Have a seat.
          - Hello, {to}. Just the person.
      - kind: farewell
        feel: disapproval
        say:
          - Not yet, {to}. We haven't finished.
          - Come and find me at the end of the day, please.
      - kind: thanks
        feel: caring
        say:
          - You're welcome. It's what I'm here for.
          - No need. I should have stepped in sooner.
      - kind: apology
        to: Mayid
        feel: approval
        say:
          - That's a start, Mayid. Now let's see you mean it.
          - Thank you. I know that wasn't easy to say.
      - kind: apology
        to: [Lisa, Elise, Dave]
        feel: caring
        say:
          - You're not in trouble, {to}.
          - Thank you. We'll say no more about it.
      - kind: how_are_you
        say:
          - Kind of you to ask. I'll be better when this is settled.
          - I've missed my lunch, but I'll live.
      - kind: what_happened
        say:
          - That is exactly what I intend to find out.
          - I've heard about half the story so far. I'd like the rest.
      - kind: opinion
        say:
          - Tell me everything, in order, and leave the next part to me.
          - I think this has gone on far too long.
          - First the book comes back. Then we talk about the rest.
      - kind: offer
        feel: approval
        say: That's a sensible thought, {to}.
      - kind: offer
        feel: approval
        not_to: Lisa
        say: Possibly. I'd like to hear how Lisa feels about it.
      - kind: order
        feel: disapproval
        say:
          - I'll decide that, thank you, {to}.
          - I'm staying until this is dealt with.
      - kind: agreement
        feel: approval
        say:
          - Thank you. That's helpful.
          - Good. I shall remember you said so.
          - Right. Now we're getting somewhere.
      - kind: refusal
        say:
          - Are you quite sure about that, {to}?
          - Very well. My door is open if you change your mind.
      - kind: unsure
        say:
          - Take your time. I'd rather have it slow and true.
          - Then tell me the part you do know.
      - kind: why
        say:
          - Because everyone in my form has a right to feel safe.
          - There's usually a reason. That doesn't make it an excuse.
      - kind: yes_no
        say:
          - That depends on what I hear in the next five minutes.
          - I won't promise until I know the facts.
          - Quite possibly. Let me hear everyone first.
      - kind: question
        say:
          - A fair question. I'll answer it when I've heard you all.
          - I don't know yet, and I won't pretend to.
          - Let me come back to that, {to}.
          - What do you think the answer ought to be?
      - kind: statement
        say:
          - I see. Go on.
          - Thank you, {to}. I'm making a note of that.
          - And is that the whole story?
          - I'm listening, {to}. What happened then?
          - That may be so. I'd still like to get to the bottom of it.
          - Hmm. Does anyone remember it differently?
      - words: [sketchbook, book]
        say:
          - Taking someone's property is serious. When was it last seen?
          - That book will be on my desk before the bell.
      - words: [chat, posted, screenshot*, online, photo]
        say:
          - Online counts just the same. Keep the screenshots and don't reply.
          - I'll need to see those messages, and so will the head of year.
      - words: [joke, joking, banter, a laugh, messing]
        feel: disapproval
        not_to: Lisa
        say: Look at Lisa's face and tell me it was a joke.
      - words: [joke, joking, banter, a laugh, messing]
        feel: disapproval
        say: Once might be a joke. Every day is bullying.
      - words: [bully*, bullied, picking on, picks on, calling me, calling her, called me, names]
        to: [Lisa, Elise, Dave]
        feel: caring
        say:
          - Thank you for telling me. How long has this been going on?
          - I believe you, and I'm taking it seriously.
      - words: [unfair, not fair, my side, blame me, always me, wasnt me, didnt do, done nothing]
        to: Mayid
        say:
          - Then tell me your side, Mayid. I will listen.
          - I haven't decided anything yet. Convince me.
      - words: [worse, snitch*, grass*, have to know, secret, dont tell]
        feel: caring
        say:
          - I can't keep it secret, but I'll tell you before I do anything.
          - If anyone makes you pay for speaking up, I want to know that day.
      - words: [my mum, parents, ring home, call home]
        say: I shall have to ring home. We can agree first what I'll say.
      - words: [detention, punish*, trouble, excluded, happens to me]
        say:
          - There will be consequences. Honesty will make them lighter.
          - I care more about it stopping than about detentions.
      - words: [i took, i have it, ive got it, it was me, in my bag, i did it, i hid, have it back]
        kind: statement
        to: Mayid
        feel: approval
        say: Thank you for owning up, Mayid. Now hand it back, please.
      - words: [start again, start over, be friends, make it up]
        to: Mayid
        feel: approval
        say: I'd like that. It begins with putting things right.
      - words: [his bag, mayids bag, saw him]
        say: Mayid, I'd like you to open your bag yourself, please.
      - words: [do something, going to do, never do, do anything]
        say: I'll record it today, speak to both families, and check in all week.
      - words: [my dad, at home, moved out]
        to: Mayid
        feel: caring
        say: That's a lot to carry, Mayid. Let's talk properly, in private.
      - words: [month, weeks, every day, since]
        to: [Lisa, Elise, Dave]
        feel: regretful
        say: As long as that? I'm sorry I didn't see it.
      - words: [go home, hate this school, hate it here, want to leave]
        to: Lisa
        feel: caring
        say: I understand. Give me until the bell to make it better.
      - words: [nothing, fine]
        kind: statement
        say: It didn't sound like nothing from the corridor.
    challenge:
      - to: Mayid
        say:
          - Mayid. That is enough.
          - Would you say that with your mother in the room, Mayid?
          - I am standing right here, Mayid.
          - You're cleverer than this, Mayid.
          - One more remark and we continue this in the office.
          - Try that again, Mayid, and politely.
      - to: Mayid
        about: Lisa
        feel: angry
        say:
          - You will not speak to Lisa like that in my classroom.
          - Lisa has as much right to be here as you have.
      - to: [Lisa, Elise, Dave]
        say:
          - No name-calling, {to}. That goes for everyone.
          - I know you're angry, {to}, but not like that.
    defend:
      - feel: disapproval
        say:
          - I beg your pardon, {to}?
          - Mind your tone, please. I'm trying to help.
          - You may be cross with me. You may not be rude.
          - I've taught for twenty years, {to}. That won't work.
    comfort:
      - to: Lisa
        say:
          - You've done nothing wrong, Lisa.
          - Take a moment, Lisa. There's no hurry.
          - You shouldn't have had to put up with this.
          - We are glad to have you here, Lisa. I hope you know that.
      - to: Lisa
        words: [stayed off, stay off, face coming, skipped, pretended]
        say: That took courage to say. You're not in trouble for those days.
      - It's all right, {to}. We'll deal with it together.
      - I can see this has upset you, {to}.
    side_with:
      - Well said, {to}.
      - "{to} has a point, you know."
      - That's the sort of thing I like to hear.
      - I couldn't have put it better.
    thank:
      - That's thoughtful of you, {to}.
      - Thank you. Teachers don't hear that often.
    ask:
      - to: Lisa
        feel: caring
        say:
          - In your own words, Lisa. What has been happening?
          - What would you like to happen next, Lisa?
          - Is there anywhere in school you don't feel safe, Lisa?
      - to: Mayid
        say:
          - Do you know where that sketchbook is, Mayid?
          - How do you suppose Lisa feels, Mayid?
          - Is everything all right with you, Mayid?
          - What could you do to put this right, Mayid?
      - to: [Elise, Dave]
        say:
          - What did you see, {to}? Only what you saw yourself.
          - How long has this been going on, {to}?
          - Why did nobody come to me, {to}?
    confide:
      - to: Lisa
        feel: regretful
        say:
          - You waited behind last week, Lisa, and I was too busy to ask why.
          - I should have noticed. That's my share of this, and I'm sorry.
          - I changed schools at your age. I remember the lunchtimes.
    suggest:
      - Here is my plan. The book comes back and the picture comes down.
      - I'll see each of you on your own this afternoon.
      - We'll meet again on Friday and see what has changed.
      - not_to: Lisa
        say: The art room is open at lunch. I think Lisa might like it.
    de_escalate:
      - feel: neutral
        say:
          - Voices down, all of you.
          - Everybody sit. Now, one person at a time.
          - Nobody speaks for five seconds. Thank you.
          - Shouting tells me nothing at all.
    draw_in:
      - We haven't heard from you, {to}. What's your view?
      - You look as if you know something, {to}.
      - Is there anything you'd like to add, {to}?
      - I can wait, {to}. What's on your mind?
    return_to_topic:
      - feel: disapproval
        say:
          - Very amusing. Back to the matter in hand, please.
          - We seem to have wandered. There's still a book missing.
          - The bell goes soon, and I want this settled first.
    apologise:
      - You're right to be cross. I should have acted sooner.

  Dave:
    open:
      - feel: worried
        say:
          - Why's everyone gone weird? I only went to get crisps.
          - So, that picture in the chat. Are we going to talk about it?
    answer:
      - kind: greeting
        feel: happy
        say:
          - All right, {to}? Want a crisp?
          - Hey. Lovely relaxing lunch, this.
      - kind: farewell
        say:
          - Hang on, I'll walk with you.
          - Laters. Go easy, yeah?
      - kind: thanks
        feel: happy
        say:
          - No worries.
          - It's nothing. You'd do the same for me.
      - kind: apology
        feel: approval
        say:
          - Fair play. That takes guts.
          - We're all right, you and me.
      - kind: how_are_you
        say:
          - Been better. I hate it when people row.
          - I'm OK. Gone off my sandwich a bit, which is a first.
      - kind: what_happened
        feel: worried
        not_to: Lisa
        say: Lisa's sketchbook's gone, and a page of it ended up in the chat.
      - kind: what_happened
        feel: worried
        not_to: [Lisa, Mayid]
        say: Mayid's been giving her a hard time. For weeks, really.
      - kind: what_happened
        feel: worried
        say: It started as jokes. It's not jokes any more.
      - kind: opinion
        say:
          - I reckon we tell Miss. It's too big for us.
          - Book back, picture down, say sorry. Then lunch.
          - I think it's gone way past funny.
          - Stick together, I'd say. It's harder to pick on three.
      - kind: offer
        feel: approval
        say:
          - Yeah, go on then. Count me in.
          - Could do. Beats standing here.
      - kind: offer
        feel: approval
        not_to: Lisa
        say: Works for me, if it works for Lisa.
      - kind: order
        say:
          - All right, all right. I'm only trying to help.
          - OK. I'll be just over here, though.
      - kind: agreement
        feel: approval
        say:
          - Nice one.
          - Good. That's something, anyway.
          - Sound. I was hoping you'd say that.
      - kind: refusal
        say:
          - Fair enough. Had to ask.
          - OK. No pressure.
      - kind: unsure
        say:
          - Same, to be honest.
          - That's all right. Have a think.
      - kind: why
        say:
          - I don't think there's a good reason, mate.
          - Dunno. People do daft things when they're unhappy.
          - I keep asking myself that.
      - kind: yes_no
        say:
          - I reckon so, yeah.
          - Honestly? I'm not sure.
          - Probably. Don't quote me.
          - Hard to say. I hope it works out.
      - kind: question
        say:
          - You've got me there, {to}.
          - Not a clue, sorry. What do you reckon?
          - Tough one. Give me a sec.
          - Wish I had a clever answer for that.
      - kind: statement
        say:
          - Yeah, I get what you mean.
          - Hadn't thought of that, to be fair.
          - Right. So what do we do?
          - Go on, {to}. I'm listening.
          - Could be. It's a mess, whichever way.
          - Hmm. That's been on my mind too.
      - words: [sketchbook, book]
        before: confide
        feel: worried
        say:
          - The book? I, er... I don't think it's gone far.
          - I might know something about that. Give me a minute.
      - words: [sketchbook, book, bag]
        after: confide
        not_to: Mayid
        say: It's in Mayid's bag. Front pocket. I should've said.
      - words: [did you see, you saw, who took, know something, know anything]
        before: confide
        feel: worried
        say: Me? I was mostly looking at my lunch. Mostly.
      - words: [chat, posted, screenshot*, online]
        feel: regretful
        say: I saw it and just scrolled past. Wish I hadn't.
      - words: [joke, joking, banter, a laugh]
        feel: disapproval
        say:
          - I like a laugh as much as anyone. That wasn't one.
          - Jokes don't usually make people hide in the library.
      - words: [whose side, my side, back me, with me, help me, stick up]
        to: [Lisa, Elise]
        feel: caring
        say:
          - Course I'm with you. Didn't need asking.
          - I've got your back. I'm just quieter about it.
      - words: [whose side, my side, back me, mates, primary, used to]
        to: Mayid
        feel: sad
        say: We were best mates, Mayid. That's why I'm telling you to stop.
      - words: [tell someone, tell a teacher, tell miss, tell mrs, report*, snitch*, grass*]
        say:
          - Telling's the right call. I'll come too.
          - It's not snitching if it stops someone getting hurt.
      - words: [hit him, fight, punch, get him back, revenge]
        feel: worried
        say: No way. That just gives us two problems.
      - words: [draw*, art, picture*]
        feel: approval
        say: That dog drawing was ace. I can't even do stick men.
      - words: [i took, i have it, ive got it, it was me, in my bag, i did it, i hid, have it back]
        kind: statement
        to: Mayid
        feel: approval
        say: Fair play for admitting it, mate. Give it back, yeah?
      - words: [didnt take, didnt do, wasnt me, not me, havent got, dont have it, done nothing]
        to: Mayid
        feel: worried
        say: Mayid. Come on. We both know that's not true.
      - words: [start again, start over, be friends, make it up]
        to: Mayid
        feel: happy
        say: I'd like that, mate. I've missed the old you.
      - words: [crisp*, lunch, sandwich*, hungry, food, eat*]
        feel: happy
        say: Cheese and onion. There's plenty if anyone wants one.
      - words: [football, match, game, fifa, music, weekend]
        say: Ask me after. I can't enjoy anything with all this going on.
      - words: [go home, hate this school, hate it here, want to leave]
        to: Lisa
        feel: caring
        say: I don't blame you. Give us a chance, though. We're not all like that.
      - words: [detention, punish*, excluded]
        not_to: Mayid
        say: Dunno if detention would fix it. He'd only come out crosser.
    comfort:
      - to: Lisa
        say:
          - Don't take it to heart, Lisa. We like having you here.
          - Sit with us, Lisa. There's a chair and half a flapjack.
          - You don't have to put up with this by yourself.
          - For what it's worth, this class got better when you came.
          - It's nothing you've done, Lisa. Honestly.
      - to: Lisa
        words: [no friends, alone, lonely, nobody, no one, hates me]
        say: You've got me and Elise. That's two, and she counts double.
      - to: Lisa
        words: [stayed off, stay off, face coming, skipped, pretended]
        say: I didn't know it had got that bad. I'm glad you said.
      - to: Lisa
        words: [scared, afraid, worse, after school]
        say: We'll walk to the bus with you. It's on my way. Nearly.
      - You all right, {to}? Take a minute.
      - Hey, {to}. It won't always feel like this.
      - That's rough. I'm here if you want to talk.
    challenge:
      - to: Mayid
        say:
          - Come on, Mayid. Pack it in.
          - That's out of order, mate.
          - You weren't like this at primary, Mayid.
          - I'm not laughing, Mayid. Nobody is.
          - What's got into you lately, Mayid?
      - to: Mayid
        about: Lisa
        say:
          - Give her a break, Mayid. She's only been here a month.
          - What's Lisa ever done to you, mate?
          - You can see she's upset, Mayid. Why keep going?
      - to: [Lisa, Elise]
        say:
          - Easy, {to}. Names won't help.
          - I get why you're angry, {to}, but don't.
    defend:
      - feel: disapproval
        say:
          - Bit harsh, {to}.
          - Say what you want, I'm not rising to it.
          - Ouch. I'm still not going to pretend it's fine.
          - No need to bite my head off.
    side_with:
      - "{to} is right, you know."
      - Yeah, I'm with {to}.
      - What {to} said.
      - Can't argue with that.
      - to: Lisa
        say: Good on you, Lisa.
    thank:
      - Cheers, {to}. That's decent of you.
      - Ta. I don't feel very useful, but ta.
      - Thanks. You're all right, you are.
    ask:
      - to: Lisa
        feel: caring
        say:
          - What would help, Lisa? Right now, I mean.
          - What was your old school like, Lisa?
          - Have you told anyone at home, Lisa?
      - to: Mayid
        feel: caring
        say:
          - Is something up, Mayid? You've not been yourself since summer.
          - Why Lisa, though, Mayid?
      - to: Elise
        say: What's the plan, Elise? You've always got one.
      - to: Mrs Parton
        say:
          - What happens if someone owns up, Miss?
          - Can you get the picture taken down, Miss?
    confide:
      - feel: regretful
        say:
          - The sketchbook's in Mayid's bag. I saw it go in. I should've said.
          - I kept quiet because me and Mayid used to be mates. Rubbish excuse.
          - I was scared I'd be next, if I'm honest.
    suggest:
      - How about the book goes back and we all start again?
      - What if we all post something nice about that drawing?
      - not_to: Lisa
        say: We could let Lisa say her bit without anyone butting in.
    de_escalate:
      - Whoa. Can we all take it down a notch?
      - Let's not do the shouting thing.
      - Time out, yeah? Before someone says something they can't take back.
      - Everyone breathe. In, out. Lovely.
    draw_in:
      - You've not said much, {to}. What do you reckon?
      - Hang on, let {to} get a word in.
      - You OK over there, {to}?
      - What's your take, {to}?
    return_to_topic:
      - Anyway. We were trying to help Lisa.
      - Not being funny, but can we sort this first?
      - Back to the sketchbook, yeah?
    apologise:
      - Yeah, sorry. I should've spoken up sooner.
      - My bad. I'm no good at this stuff.
