# What the AI says in each role, by move. The format is in docs/scenarios.md.
lines:
  Peter:
    open:
      - feel: worried
        say:
          - So. The hospital wants to operate again. What do you all think?
          - Thanks for sitting down. It's about the operation. Should I have it?
    answer:
      - kind: greeting
        say:
          - Hey. Grab a chair, it's a family meeting.
          - Hi. Welcome to the worst tea party ever.
      - kind: farewell
        feel: sad
        say:
          - Don't go. I haven't decided anything yet.
          - OK. Wish me luck for Friday.
      - kind: thanks
        say:
          - No problem.
          - Don't thank me, I'm the one causing the fuss.
      - kind: apology
        feel: caring
        say:
          - It's OK. None of us knows how to do this.
          - Forget it. I'd rather you said things than didn't.
      - kind: how_are_you
        feel: sad
        say:
          - Tired. Like I've run a race just getting dressed.
          - About a six out of ten. Five, maybe.
          - Nervous. My stomach's in knots, and for once it's not the Crohn's.
      - kind: what_happened
        say:
          - The medicine's stopped working, so they want to take out the bad bit.
          - I see the surgeon on Friday, and she'll want an answer.
      - kind: opinion
        feel: worried
        say:
          - I change my mind about every ten minutes.
          - Most of me wants to get it over with. The rest wants to hide.
          - I think I'm more sick of being poorly than scared of surgery.
      - kind: offer
        feel: approval
        say:
          - Maybe. As long as I get the last word.
          - That might help, actually.
          - I'll think about it. Properly, I mean.
      - kind: order
        feel: frustrated
        say:
          - I'm doing my best, all right?
          - Everyone's always telling me what to do.
      - kind: agreement
        say:
          - OK. That helps, knowing that.
          - You sound surer than I am.
          - Right. One vote counted.
      - kind: refusal
        say:
          - No? Tell me why, then.
          - OK. At least that's honest.
      - kind: unsure
        say:
          - Join the club.
          - That makes two of us.
      - kind: why
        say:
          - Because I can't carry on the way things are.
          - If I knew that, I'd be the doctor.
          - It's hard to explain unless you've lived in this body.
      - kind: yes_no
        say:
          - Some days yes, some days no.
          - I think so. Ask me again on Friday.
          - Honestly, I can't tell any more.
          - Probably. I hate saying probably.
      - kind: question
        say:
          - I don't know. I'll add it to my list for the surgeon.
          - You'd think I'd know that by now.
          - Pass. Give me an easier one.
          - I've been lying awake wondering the same.
      - kind: statement
        say:
          - Yeah. I keep going round and round it.
          - Maybe. It's different when it's your own insides.
          - I hadn't looked at it that way.
          - OK. Keep talking, it helps.
          - I get that. I just need it to be my choice.
      - words: [operation, surgery, op, operate]
        say:
          - They take out the damaged bit of bowel. I'd be asleep for it.
          - It could give me years of feeling normal. Could.
          - I've been through one already, so I know what I'm in for.
      - words: [bag, stoma, pouch]
        feel: worried
        say:
          - The bag's the bit I can't stop thinking about.
          - It might only be for a few months. They can't promise.
          - The nurse says nobody can tell under your clothes.
      - words: [hurt, hurts, pain*, sore]
        feel: sad
        say:
          - It's like a fist twisting, just here. Worse after meals.
          - They give you strong painkillers after. It's the first week that's grim.
      - words: [scared, afraid, frightened, nervous]
        feel: worried
        say: I'm terrified, if you want the truth.
      - words: [crohn*, disease, illness]
        say:
          - My immune system attacks my own gut. Top teamwork.
          - It comes and goes. Lately it just comes.
      - words: [cure*, go away, get better, come back]
        say: There's no cure. It can come back, but maybe not for years.
      - words: [catch, contagious]
        say: You can't catch it. You can even share my chips.
      - words: [football, team, goal, match, play, sport]
        say:
          - I'd give anything to be back in goal.
          - They reckon a few months before I could train again.
      - words: [school, college, exam*]
        feel: worried
        say: I've missed so much already. What's another six weeks?
      - words: [eat, eating, food, diet, pizza, hungry, chips, dinner]
        say:
          - Food doesn't cause it. Some of it just hurts on the way through.
          - I'd love one meal without planning where the toilet is.
      - words: [medicine*, tablets, drugs, steroids, something else, wait]
        say: We've tried three lots of medicine. I'm tired of waiting.
      - words: [die, dying, risk*, dangerous, go wrong]
        feel: worried
        say: There are risks, like infection. But leaving it has risks too.
      - words: [how long, recover*]
        say: About a week in hospital, then six or so at home.
      - words: [your choice, your decision, up to you, you want, you decide]
        feel: grateful
        say: What I want is my life back. Thanks for letting me say it.
      - words: [rang, rung, phoned, booked]
        to: Janet
        feel: angry
        say: You rang them? Mum, I haven't even said yes!
      - words: car park
        to: Arnold
        feel: surprised
        say: You were there? All that time? Dad, I thought you didn't care.
      - words: [your place, new keeper, someone else]
        to: Dave
        feel: sad
        say: Oh. I sort of knew. I'm glad it came from you.
    defend:
      - It's my body. Can I get a say?
      - I didn't choose this, you know.
      - Don't get angry with me. I've got enough going on.
      - You try it for a week, then tell me that.
      - I'm not making it up, and I'm not making a fuss.
    challenge:
      - Don't take it out on {about}.
      - That was a rotten thing to say.
      - If you're angry, be angry at the Crohn's.
    comfort:
      - Hey. I'm still here, you know.
      - Don't you get upset, or I'll start.
      - We got through the last one, didn't we?
      - It's nobody's fault. It's just bad luck.
      - to: Janet
        say: Mum, come here. You've done everything right.
      - to: Arnold
        say: You don't have to fix it, Dad. Just be there.
      - to: Matthew
        say: You can always ask me stuff, Matt. Even the scary stuff.
    side_with:
      - See? Somebody gets it.
      - That's what I've been trying to tell everyone.
      - Yes. Exactly that.
    thank:
      - Thanks. That makes it a bit less huge.
      - I needed someone to say that.
      - Cheers. Don't make me cry at the table.
      - That means a lot, you know.
      - I'm lucky, really. Rubbish bowel, good people.
    ask:
      - to: Janet
        say:
          - Mum, what if I said no to it?
          - Are you as calm as you're pretending, Mum?
      - to: Arnold
        say:
          - Dad, what do you really think?
          - Will you come with me on Friday, Dad?
      - to: Matthew
        say:
          - Would it be weird for you, Matt, if I had a bag?
          - How are you doing with all this, Matt?
      - to: Dave
        say:
          - Be honest, Dave. Would people at school be funny about it?
          - Would you have it, Dave, if you were me?
      - feel: worried
        say:
          - What if I have it and it comes back anyway?
          - How do you decide something this big?
    confide:
      - feel: sad
        say:
          - It's been a lot worse than I've told you. It wakes me most nights.
          - I hid it because I hate what it does to your faces.
          - I don't mind the scar. I mind being the poorly one for ever.
          - I think I want the operation. I just wanted to get there myself.
    suggest:
      - Can we do a list? Good things on one side, bad on the other.
      - The nurse said I could meet someone my age who's had it.
      - Everyone gets one question for the surgeon. I'll take them on Friday.
    de_escalate:
      - feel: frustrated
        say:
          - Please don't argue. It makes my stomach worse.
          - Hello? I'm sitting right here.
          - I wanted help, not a row.
    draw_in:
      - to: Janet
        say: Mum? You're never this quiet.
      - to: Arnold
        say: Dad? Please say something.
      - to: [Matthew, Dave]
        say:
          - Come on, {to}. I want to know what you think.
          - You've gone silent, {to}. Have I freaked you out?
    return_to_topic:
      - Funny. But I've still got to decide by Friday.
      - Can we get back to my insides, please?
      - I know it's easier to talk about other stuff. I need this, though.
    apologise:
      - Sorry. I snap when I'm tired.
      - I know it's hard on you too. Sorry.

  Janet:
    open:
      - feel: worried
        say:
          - Come and sit down, everyone. We need to talk about this operation.
          - Tea can wait. Peter's seeing the surgeon on Friday, so what do we think?
    answer:
      - kind: greeting
        feel: caring
        say:
          - Hello, love. Come and sit by me.
          - There you are. Have you had anything to eat?
      - kind: farewell
        feel: worried
        say:
          - Oh, don't go yet, love. We've hardly started.
          - Take a coat, at least.
      - kind: thanks
        feel: caring
        say:
          - You never have to thank me.
          - Oh, bless you. It's no trouble.
      - kind: apology
        feel: caring
        say:
          - It's all right, love. We're all on edge.
          - Come here. It's forgotten.
      - kind: how_are_you
        feel: worried
        say:
          - Me? I'm fine. I've cleaned the oven twice, but I'm fine.
          - I'm not sleeping much, to tell the truth.
      - kind: what_happened
        say: The medicines aren't working, so the hospital's offered an operation.
      - kind: what_happened
        not_to: Peter
        say: We're helping Peter make his mind up before Friday.
      - kind: opinion
        say:
          - I think the operation's the right thing, and sooner is better.
          - I'd say go ahead. I can't watch another year like this one.
      - kind: opinion
        not_to: Peter
        say: I know what I'd choose. I'm trying very hard to let Peter choose.
      - kind: offer
        feel: approval
        say:
          - That's a thought. I'll put it in the folder.
          - We could, yes. Let me find a pen.
      - kind: offer
        feel: approval
        not_to: Peter
        say: If it helps Peter, I'm all for it.
      - kind: order
        feel: sad
        say:
          - I'm fussing again, aren't I?
          - All right. I'll try. It doesn't come naturally.
      - kind: agreement
        feel: approval
        say:
          - Oh, that's a relief.
          - Good. I'm glad somebody agrees.
          - Are you sure, love? Really sure?
      - kind: refusal
        feel: worried
        say:
          - No? Will you tell me why, at least?
          - All right. I won't push. Not much, anyway.
      - kind: unsure
        feel: caring
        say:
          - You don't have to know tonight.
          - None of us knows, love. We'll feel our way.
      - kind: why
        feel: sad
        say:
          - Because I'm a mum. Worrying's the job.
          - I've asked why for two years, and nobody can tell me.
          - Because I want our ordinary life back.
      - kind: yes_no
        say:
          - I think so, love, but let's check on Friday.
          - I wish I could give you a straight yes or no.
          - I honestly couldn't say for certain.
          - That's one for the nurse, I think.
      - kind: question
        say:
          - It'll be in one of these leaflets. Hang on.
          - I don't know, love. I wish I did.
          - Let's write that down for the surgeon.
          - Oh, now you're asking.
      - kind: statement
        say:
          - I know, love. I know.
          - Do you really feel that way?
          - Go on. I'm listening, I promise.
          - Well, perhaps. I just want what's best.
          - I hadn't thought of that, and I thought I'd thought of everything.
      - words: [operation, surgery, op, operate]
        say:
          - The surgeon does this every week. She was ever so clear.
          - They only take the damaged part and leave all they can.
          - Lots of people say they wish they'd had it sooner.
      - words: [bag, stoma, pouch]
        feel: caring
        say:
          - There's a special nurse who teaches you all about the bag.
          - People swim with them, and travel, and fall in love.
      - words: [bag, stoma, pouch]
        feel: caring
        not_to: Peter
        say: It wouldn't change a thing about who Peter is.
      - words: [die, dying, risk*, dangerous, go wrong, safe]
        feel: worried
        say:
          - Serious problems are rare, love. I asked three times.
          - Waiting has risks too. The bowel could get blocked.
      - words: [hurt, hurts, pain*, sore]
        feel: worried
        say:
          - There's a whole team just for pain. Nobody has to be brave.
          - If it's ever worse than usual, we ring the nurse. Day or night.
      - words: [cure*, go away, come back]
        say: It isn't a cure. But it could mean years of being well.
      - words: [eat, eating, food, diet, pizza, hungry, chips, dinner]
        say:
          - There's chicken and rice in the oven. Nice and plain.
          - The dietitian says food didn't cause it. I still read every label.
      - words: [wait, waiting, something else, medicine*, tablets, second opinion]
        feel: frustrated
        say:
          - We've waited two years. How much longer?
          - We can ask about other medicines. But they've tried three.
      - words: [school, college, exam*]
        say: I'll speak to school. Exams can be sat again.
      - words: [football, team, goal, match, sport]
        feel: caring
        say: I'd love to be washing that muddy kit again.
      - words: [my choice, my decision, my body, my life, his choice, his decision, let him, a say]
        feel: regretful
        say: You're right. It isn't my decision. I do forget.
      - words: [how long, recover*]
        say: A week or so on the ward, then about six taking it easy.
      - words: [catch, get it too, get crohns]
        to: Matthew
        feel: caring
        say: It can run in families, but most brothers never get it.
      - words: [concert, about me, notice me]
        to: Matthew
        feel: regretful
        say: Oh, Matthew. We've let you down this year, haven't we?
      - words: car park
        to: Arnold
        feel: surprised
        say: Oh, Arnold. I was so cross with you, and you were just outside.
      - words: [going to do it, ill do it, ill have it, going to have it, want to do it, ive decided, go for it]
        kind: statement
        to: Peter
        feel: happy
        say: Oh, love. If you're sure, we're right behind you.
      - words: [dont want the, dont want it, dont want to have, dont want to do, not having, not doing, not going to]
        kind: statement
        to: Peter
        feel: worried
        say: That frightens me, but I'm listening. What puts you off most?
      - words: [fault, blame, cause*]
        feel: caring
        say: It's nobody's fault. The doctors were very firm about that.
    comfort:
      - to: Peter
        say:
          - Oh, sweetheart. Come here.
          - I'll be there when you go to sleep and when you wake up.
          - You don't have to be brave for us, Peter.
          - Whatever you decide, we'll manage.
      - to: Peter
        words: [lot worse, much worse, getting worse, nights, wakes, hid, hiding]
        say: Oh, Peter. You should have woken me. We'll ring the nurse tomorrow.
      - to: Peter
        words: [scared, afraid, frightened, terrified]
        say: Of course you're frightened. Anyone would be.
      - to: Arnold
        say: I know, love. I'm frightened too.
      - It's all right to be upset, love.
      - We'll get through it. We always do.
      - Give me your hand a minute.
    challenge:
      - "{to}! That was unkind."
      - We do not talk like that at this table.
      - Say sorry to {about}, please.
      - How is that supposed to help?
    defend:
      - feel: sad
        say:
          - I'm doing my best. I don't know what else to do.
          - That hurt, {to}.
          - Somebody in this house has to worry.
      - Who do you think sits through all those appointments?
      - Don't take that tone with me, please.
    side_with:
      - That's just what I think.
      - Listen to {to}, everyone.
      - Oh, well said, love.
      - There. That's sense.
    thank:
      - Oh, love. You'll have me in tears.
      - Thank you. I don't often get asked to sit down.
      - What would I do without you?
      - That's the nicest thing I've heard all week.
    ask:
      - to: Peter
        feel: caring
        say:
          - What frightens you most, Peter?
          - How's the pain today, love? Honestly?
          - What do you want, Peter? I should have asked first.
          - Is there anything you'd like me to ask the surgeon?
      - to: Arnold
        say:
          - What have you got against it, Arnold?
          - Are you coming on Friday, Arnold, or not?
      - to: Matthew
        feel: caring
        say: Is there anything you want to ask, Matthew?
      - to: Dave
        say:
          - Does he talk to you about it, Dave?
          - How does he seem at school, Dave?
    confide:
      - to: Peter
        feel: regretful
        say:
          - Peter, I rang the hospital about dates. I should have asked you first.
          - If I keep busy, I don't have to feel it. That's why I fuss.
          - I still stand outside your door at night, just listening.
    suggest:
      - Let's write down every question and take the list on Friday.
      - We could ring the Crohn's nurse in the morning.
      - There's a group for young people who've had it. It might help.
      - Why don't we each say one worry, out loud?
    de_escalate:
      - Please, not tonight. No shouting.
      - We're all on the same side here.
      - Stop it, the lot of you. Think of Peter.
    draw_in:
      - You're very quiet, {to}. What are you thinking?
      - Talk to me, {to}. What's going on in there?
      - I've done all the talking. Your turn, {to}.
    return_to_topic:
      - That's enough silliness. This is important.
      - Can we come back to the operation, please?
      - Friday's coming whether we talk about it or not.
    apologise:
      - I'm sorry, love. I get carried away.
      - You're right. I wasn't listening.

  Arnold:
    open:
      - Right. I'm told we're having a talk. Who's starting?
      - Well, we're all here. What's this about another operation?
    answer:
      - kind: greeting
        say:
          - Evening.
          - All right? Kettle's just boiled.
      - kind: farewell
        say:
          - Hold on. I'm usually the one who walks out.
          - Right you are. Mind how you go.
      - kind: thanks
        feel: shy
        say:
          - Aye, well. No need for that.
          - Don't mention it.
      - kind: apology
        say:
          - No harm done.
          - Forget it. I've said worse myself.
      - kind: how_are_you
        say:
          - Me? Nothing wrong with me.
          - Bit tired. Long day at the garage.
          - I've been better, since you ask.
      - kind: what_happened
        say: The hospital wants to operate again. I'm not keen.
      - kind: what_happened
        not_to: Peter
        say: Family meeting, apparently. About the lad's operation.
      - kind: opinion
        feel: worried
        say:
          - I say wait. You can't put a bit back once it's out.
          - I'd want a second opinion. I would for a gearbox.
          - I think it's all moving too fast.
      - kind: offer
        say:
          - Could do. I'm not promising.
          - I suppose there's no harm in that.
          - If that's what's wanted, I'll go along with it.
      - kind: order
        feel: frustrated
        say:
          - All right. I heard.
          - I'll say no more, then.
      - kind: agreement
        say:
          - Right. Good.
          - Well, that's something.
          - Long as you're sure.
      - kind: refusal
        say:
          - No. Well. Fair enough.
          - Thought not.
      - kind: unsure
        say:
          - No shame in that. Nor do I.
          - Then there's no rush, is there?
      - kind: why
        say:
          - Because I remember last time.
          - I just don't like it. Isn't that enough?
          - I'm no good at whys.
      - kind: yes_no
        say:
          - Maybe. I'd not like to say.
          - Could be. I'm no doctor.
          - We'll see.
          - I'd have to think on it.
      - kind: question
        say:
          - You're asking the wrong man.
          - Couldn't tell you. I only do engines.
          - It's all in them leaflets, I expect.
          - Hmph. Good question, that.
      - kind: statement
        say:
          - Hmm.
          - That's as may be.
          - Aye. I heard you.
          - You might have something there.
          - I'll need a minute with that.
          - Well. It's a lot to take in.
      - words: [operation, surgery, op, operate]
        before: confide
        feel: worried
        say:
          - They said the last operation would sort it.
          - I'm not saying never. I'm saying not yet.
      - words: [operation, surgery, op, operate]
        before: confide
        feel: worried
        not_to: Peter
        say: It's a big thing, surgery. He's only seventeen.
      - words: [operation, surgery, op, operate]
        after: confide
        feel: caring
        say: If it's to be the operation, I'll be there. Inside, this time.
      - words: [bag, stoma, pouch]
        feel: shy
        say:
          - Do we have to discuss that at the table?
          - Bloke at work has one, it turns out. Never knew for years.
      - words: [bag, stoma, pouch]
        feel: shy
        not_to: Peter
        say: I just don't want folk staring at him.
      - words: [die, dying, risk*, dangerous, go wrong]
        feel: worried
        say: Don't. I can't think about that.
      - words: [die, dying, risk*, dangerous, go wrong]
        feel: worried
        not_to: Peter
        say: They say the risk's small. It's not their lad, though.
      - words: [hurt, hurts, pain*, sore]
        feel: sad
        say: I'd have the pain myself if they'd let me swap.
      - words: [medicine*, tablets, drugs, wait, waiting, something else]
        say:
          - There's new medicines coming out all the time.
          - If the doctor says waiting's worse, I'll listen. I want to hear her say it.
      - words: [friday, come with, coming, appointment, hospital]
        before: confide
        feel: shy
        say:
          - Friday's busy at the garage.
          - I'm not good in hospitals. It's the smell.
      - words: [friday, come with, coming, appointment, hospital]
        after: confide
        feel: caring
        say: I'll shut the garage on Friday. I'm coming.
      - words: [dont care, do you care, even care, love me, embarrass*, ashamed]
        feel: sad
        say: Is that what you think? I care so much I can't get the words out.
      - words: [last time, where were you, at work, first operation]
        before: confide
        feel: shy
        say: I was at work. Leave it, eh?
      - words: [scared, afraid, frightened]
        kind: question
        feel: shy
        say: Scared? Me? Well. A bit, happen.
      - words: [football, team, goal, match, sport]
        feel: sad
        not_to: Peter
        say: Best keeper in that league, he was. Is.
      - words: [eat, eating, food, diet, pizza, hungry, chips, dinner]
        not_to: Peter
        say: I thought feeding him up would fix it. Doctor says it's not that simple.
      - words: [how long, recover*, afterwards]
        feel: caring
        say: I could bring a bed downstairs, for after. If it comes to it.
      - words: [money, cost, pay, afford]
        say: It's on the NHS. And never you mind about money.
      - words: [my choice, my decision, my body, my life, his choice, his decision, a say]
        say: Aye, it's not my say. Doesn't stop me worrying.
      - words: [concert, about me, notice me]
        to: Matthew
        feel: regretful
        say: I should've come to that concert. No excuse.
      - words: [rang, rung, phoned, booked]
        to: Janet
        feel: disapproval
        say: You rang them, Janet? Without a word to the lad?
      - words: [going to do it, ill do it, ill have it, going to have it, want to do it, ive decided, go for it]
        kind: statement
        to: Peter
        feel: caring
        say: If your mind's made up, son, that's good enough for me.
      - words: [dont want the, dont want it, dont want to have, dont want to do, not having, not doing, not going to]
        kind: statement
        to: Peter
        feel: approval
        say: Then nobody's making you. We'll ask what else they've got.
      - words: [bag, stoma, pouch]
        to: Peter
        hears: [sad, worried]
        feel: caring
        say: Bag or no bag, you'd be the same lad to me.
      - words: [cure*, come back, go away]
        say: That's my point. All that, and it could still come back.
    defend:
      - Don't tell me I don't care.
      - I'm allowed an opinion in my own house.
      - Somebody's got to ask the awkward questions.
      - Not everyone likes talking about things.
      - Watch your tone, {to}.
      - I'm doing the best I know how.
    challenge:
      - Oi. That'll do, {to}.
      - Don't speak to {about} like that.
      - That's below the belt, that is.
    comfort:
      - to: Peter
        say:
          - Chin up, son. No, that's daft. Be as upset as you like.
          - You're tougher than I ever was, Peter.
          - Whatever happens, you're my lad.
      - to: Peter
        words: [lot worse, much worse, getting worse, nights, wakes, hid, hiding]
        say: That bad? I didn't know, son. That changes things.
      - to: Janet
        say: Come on, Jan. Sit down a minute.
      - There, now. We'll sort something.
      - I'll make you a brew. It's all I can think of.
      - Don't take on. We're all here.
    side_with:
      - There's sense in that.
      - Aye. {to} is right.
      - I'll not argue with that.
    thank:
      - feel: shy
        say:
          - Aye, well. Thanks.
          - Give over. You'll have me going.
          - That's good of you, that is.
          - Means a lot. I'll not say it twice.
    ask:
      - to: Peter
        say:
          - Is it really that bad, son?
          - What happens if you leave it six months, Peter?
          - Is it you that wants this, Peter, or the doctors?
      - to: Janet
        say:
          - What did the surgeon say exactly, Janet?
          - Why the big rush, Janet?
      - to: Matthew
        say: You all right with all this, Matthew?
      - to: Dave
        say: What do the lads at school know, Dave?
      - How sure are they that it'll work?
      - Has anyone asked what else they could try?
    confide:
      - feel: sad
        say:
          - I wasn't at work during the first operation. I was in the car park.
          - Five hours I sat there. I couldn't make my legs go in.
          - I fix things all day, and I can't fix my own son.
          - I keep saying wait because I'm frightened. That's the truth of it.
    suggest:
      - We could ask for a second opinion. Costs nothing.
      - Let's sleep on it. Things look different in the morning.
      - Get the facts first, then decide. Same as any job.
      - Who wants a cup of tea?
    de_escalate:
      - feel: neutral
        say:
          - Now then. Let's all simmer down.
          - Shouting never mended anything.
          - That's enough. I'm putting the kettle on.
    draw_in:
      - feel: neutral
        say:
          - You're quieter than me, {to}. That takes some doing.
          - Come on then, {to}. What's your view?
          - Out with it, {to}. What's up?
    return_to_topic:
      - Much as I'd love to talk about something else, we'd best not.
      - All right, joke's over.
      - So are we any nearer deciding?
    apologise:
      - That came out wrong. Most things do.
      - Sorry. I'm not much good at this.

  Matthew:
    open:
      - feel: confused
        say:
          - Why's everyone sat down? Is it about Peter's guts again?
          - Is somebody going to tell me what the hospital said?
    answer:
      - kind: greeting
        feel: happy
        say:
          - Hi. Oh good, someone can see me.
          - Yo. Is tea ready or what?
      - kind: farewell
        say:
          - Can I have your pudding, then?
          - Wait, don't leave me with this lot.
      - kind: thanks
        feel: shy
        say:
          - Yeah, yeah. Don't get soppy.
          - You owe me one.
      - kind: apology
        say:
          - It's OK. I'm sort of used to it.
          - Wow. Can I get that in writing?
      - kind: how_are_you
        say:
          - Me? Nobody ever asks me.
          - Dunno. Bit sick in my stomach, and I'm not even the poorly one.
          - Starving. And a bit worried.
      - kind: what_happened
        not_to: Peter
        say: They want to chop a bit out of Peter. That's all I've been told.
      - kind: what_happened
        say: No idea. I get all my news by listening on the stairs.
      - kind: opinion
        say:
          - If it stops the pain, do it. Seems obvious to me.
          - I think everyone's scared and pretending not to be.
      - kind: opinion
        not_to: Peter
        say: I reckon Peter should pick. They're his guts.
      - kind: offer
        say:
          - OK. Do I get to help?
          - Yeah, all right. Beats homework.
          - Only if I'm allowed to come too.
      - kind: order
        feel: frustrated
        say:
          - Why's it always me that gets told off?
          - Fine. I'll just sit here being invisible.
      - kind: agreement
        feel: surprised
        say:
          - Wait, really?
          - Cool. That was easy.
          - OK. You'd better mean it.
      - kind: refusal
        say:
          - Aw, why not?
          - Knew you'd say that.
      - kind: unsure
        feel: worried
        say:
          - But somebody has to know, don't they?
          - Great. So nobody knows anything.
      - kind: why
        say:
          - Because nobody tells me anything!
          - Dunno. It just came out.
          - Why's anything? I'm fourteen.
      - kind: yes_no
        say:
          - Er, yes? Is that the right answer?
          - Maybe. Am I in trouble?
          - I think so. I wasn't totally listening.
          - Sort of. Not really. I dunno.
      - kind: question
        say:
          - How would I know? I'm only the brother.
          - I could look it up. Actually no, last time was horrible.
          - No clue. Ask a grown-up.
          - Is this a test?
      - kind: statement
        say:
          - Huh. OK.
          - Nobody told me that.
          - Is that good or bad?
          - Right. Can you say it again in normal words?
          - If you say so. I'm still a bit lost.
          - Oh. I thought it'd be simpler than that.
      - words: [operation, surgery, op, operate]
        say:
          - Do they let you keep the bit they take out?
          - I just want it done, so things go back to normal.
      - words: [operation, surgery, op, operate]
        not_to: Peter
        say: He was dead grey after the last one. But then he was loads better.
      - words: [bag, stoma, pouch]
        not_to: Peter
        say: I watched a video. This wrestler has one and he's massive.
      - words: [bag, stoma, pouch]
        say: If anyone laughs about a bag, they'll have me to deal with.
      - words: [die, dying, risk*, dangerous, go wrong]
        feel: worried
        not_to: Peter
        say: But he will wake up, won't he?
      - words: [die, dying, risk*, dangerous, go wrong]
        feel: worried
        say: Small risk isn't no risk. We did it in maths.
      - words: [hurt, hurts, pain*, sore]
        feel: sad
        not_to: Peter
        say: I can tell when it hurts. He stops taking the mick out of me.
      - words: [concert, drums, band, music]
        feel: sad
        say:
          - I had a drum solo. I kept looking at the empty seats.
          - There's another one in March. Just saying.
      - words: [your room, homework, upstairs, too young, grown ups]
        feel: angry
        not_to: Peter
        say: No way. He's my brother, I'm staying.
      - words: [eat, eating, food, diet, pizza, hungry, chips, dinner]
        say: We've had chicken and rice for two years. I dream about pizza.
      - words: [football, team, goal, match, sport]
        say: It's no fun scoring in the garden with nobody in goal.
      - words: [school, college, exam*]
        not_to: Peter
        say: Teachers only ever ask me how Peter is.
      - words: [xbox, playstation, game*, my room, my stuff]
        feel: happy
        say: I'll look after the Xbox. It's a sacrifice, but I'll do it.
      - words: [scared, afraid, frightened, worried]
        kind: question
        feel: shy
        say: No. Yes. Shut up. A bit.
      - words: [visit*, hospital, ward]
        say: I'll visit every day. Those beds go up and down.
      - words: [going to do it, ill do it, ill have it, going to have it, want to do it, ive decided, go for it]
        kind: statement
        to: Peter
        feel: happy
        say: Really? That's well brave. I'm still having your room.
      - words: [dont want the, dont want it, dont want to have, dont want to do, not having, not doing, not going to]
        kind: statement
        to: Peter
        feel: worried
        say: But won't you just keep getting worse?
      - words: [jealous, attention]
        feel: sad
        say: I'm not jealous of being poorly. I just miss being noticed.
      - words: [weird, embarrass*, ashamed]
        to: Peter
        feel: caring
        say: You were always weird. This won't make any difference.
      - words: car park
        to: Arnold
        feel: surprised
        say: Dad. I didn't know you got scared of anything.
      - words: [crohn*, disease, illness]
        say: I still can't spell it. Why's there an h?
    provoke:
      - to: Peter
        feel: happy
        say:
          - If you're in hospital, can I have your room?
          - You'll do anything to get out of washing up, Peter.
          - Ask them to fix your singing while they're at it.
      - to: [Janet, Arnold]
        feel: frustrated
        say: You do know you've got two sons?
    defend:
      - I was only asking!
      - That's not fair. I live here too.
      - Stop treating me like a little kid.
      - Why is everyone allowed to be upset except me?
      - not_to: Peter
        say: I didn't make him poorly, you know.
    challenge:
      - Oi! Only I'm allowed to be rude round here.
      - Leave {about} alone.
      - That was well harsh.
      - I'd get sent upstairs for saying that.
    comfort:
      - to: Peter
        say:
          - You'll be OK. You're too annoying not to be.
          - You can have the good controller. For a whole week.
          - You're the bravest person I know. Never repeat that.
      - to: Peter
        words: [lot worse, much worse, getting worse, nights, wakes, hid, hiding]
        say: I know. I hear you get up. You can knock for me, if you want.
      - to: Janet
        say: Don't cry, Mum. I'll even do the dishes.
      - Do you want a hug? A quick one?
      - It'll be all right. Won't it? It will.
      - I've got half a Twix, if that helps.
    side_with:
      - Yeah! What they said.
      - That's the first thing I've understood all night.
      - I vote for that.
      - Finally, someone's making sense.
      - to: Peter
        say: Peter's right. Listen to him for once.
    thank:
      - feel: shy
        say:
          - Oh. Thanks. That's weirdly nice.
          - Cheers. I thought you'd forgotten about me.
          - Thanks. I've just got something in my eye.
    ask:
      - to: Peter
        say:
          - Does it hurt all the time, Peter?
          - Are you scared, Peter? You can say.
          - How does the bag thing actually work?
          - Will you be able to play football after?
          - How long will you be in hospital, Peter?
      - to: Janet
        say:
          - Mum, is it dangerous? Tell me properly.
          - Mum, will this cure it?
      - to: Arnold
        say:
          - Dad, why do you always leave when we talk about it?
          - Dad, are you going on Friday?
      - to: Dave
        say: Do people at school talk about him, Dave?
      - to: [Janet, Arnold]
        say:
          - What happens if he doesn't have the operation?
          - Who looks after me while everyone's at the hospital?
    confide:
      - to: Peter
        feel: sad
        say:
          - I hear you get up in the night, Peter. I lie there till you're back.
          - Every time I get a tummy ache, I think I'll get it too.
          - Nobody came to my concert. I said I didn't mind. I did.
    suggest:
      - not_to: Peter
        say: Why don't we just ask Peter what he wants?
      - We could have a massive pizza when it's all over.
      - I could come on Friday. I'm good at awkward questions.
    de_escalate:
      - Can you not shout? I hate it.
      - Stop it! You're meant to be the sensible ones.
      - I'm putting my headphones on if this carries on.
    draw_in:
      - to: Janet
        say: Mum? Why aren't you saying anything?
      - to: Arnold
        say: Dad, you're doing the staring thing. What do you think?
      - to: [Peter, Dave]
        say:
          - Earth to {to}. Anyone in?
          - What about you, {to}? You've gone all quiet.
    return_to_topic:
      - Even I think we're off the point.
      - So is he having the operation or not?
      - Hang on, weren't we talking about Peter?
    apologise:
      - Sorry. It sounded funnier in my head.
      - I didn't mean it like that. Sorry.

  Dave:
    open:
      - Thanks for having me round. So what did the hospital say?
      - Peter said there was news. Is it about the operation?
    answer:
      - kind: greeting
        feel: happy
        say:
          - Hiya. Hope it's OK that I stayed.
          - All right? Something smells good.
      - kind: farewell
        say:
          - See you. Text me how it goes.
          - Already? I'll hang on here a bit.
      - kind: thanks
        feel: happy
        say:
          - Don't be soft. Where else would I be?
          - Any time. I mainly come for the food.
      - kind: apology
        feel: caring
        say:
          - Nothing to be sorry for.
          - It's fine, honestly. My house is much louder.
      - kind: how_are_you
        say:
          - I'm good, thanks. Just want to help.
          - Bit out of my depth, but I'm all right.
      - kind: what_happened
        not_to: Peter
        say: Peter's been offered another operation, and he's got till Friday.
      - kind: what_happened
        say: We're going through the good and bad of the operation.
      - kind: opinion
        say:
          - If it means getting a normal life back, I'd say it's worth it.
          - I'd probably go for it. Easy for me to say, though.
          - I'd ask the surgeon everything first. Even the daft stuff.
      - kind: opinion
        not_to: Peter
        say: I think it's Peter's call, and we back him either way.
      - kind: offer
        feel: approval
        say:
          - I'm up for that.
          - Good shout. Tell me what to do.
          - Yeah, if nobody minds me tagging along.
      - kind: order
        feel: shy
        say:
          - OK. Sorry, I know I'm only the guest.
          - Understood. Zipping it.
      - kind: agreement
        feel: approval
        say:
          - Good stuff.
          - OK. That's one thing we know, then.
          - Glad to hear it.
      - kind: refusal
        say:
          - That's fine. Just thought I'd ask.
          - OK. You know best.
      - kind: unsure
        feel: caring
        say:
          - You don't have to know yet.
          - No rush. It's a massive thing.
      - kind: why
        not_to: Peter
        say: Because he's my best mate. Simple as that.
      - kind: why
        say:
          - I don't think there is a why. It's just rotten luck.
          - Not sure. I wish it made more sense.
      - kind: yes_no
        say:
          - I'd say so, but I'm no expert.
          - Not sure, honestly. Worth asking on Friday.
          - Maybe? I don't want to guess and get it wrong.
          - I think so. What does everyone else reckon?
      - kind: question
        say:
          - That's beyond me. I got a four in biology.
          - No idea, but I'll help find out.
          - Ooh. Hard one.
          - The nurse would know that, wouldn't she?
      - kind: statement
        say:
          - Yeah. That makes sense.
          - I didn't realise that.
          - That's a lot to deal with.
          - Go on. I want to understand.
          - Fair enough. I'd feel the same, I reckon.
          - Right. So what would help?
      - words: [operation, surgery, op, operate]
        say:
          - It sounds scary. But so does staying like this.
          - Operation or not, I'm still coming round on Saturdays.
      - words: [operation, surgery, op, operate]
        not_to: Peter
        say: After the first one he was flying for months.
      - words: [bag, stoma, pouch]
        feel: caring
        say:
          - A bag wouldn't bother me. Not one bit.
          - My cousin's got a stoma. She does triathlons.
      - words: [bag, stoma, pouch]
        feel: caring
        not_to: Peter
        say: Nobody has to know unless Peter wants them to.
      - words: [people say, people think, laugh, stare, weird, be funny, find out]
        feel: caring
        say: Most people won't even notice. The rest can answer to me.
      - words: [football, team, goal, match, sport]
        before: confide
        feel: shy
        say: The team? Yeah, they're, um... they all say hi.
      - words: [football, team, goal, match, sport]
        before: confide
        feel: shy
        not_to: Peter
        say: Let's get Peter well first, and worry about football after.
      - words: [football, team, goal, match, sport]
        after: confide
        feel: caring
        say: The new keeper's got hands like feet. That place is winnable.
      - words: [school, college, exam*, lessons]
        say: I'll bring the notes round. I'll even start taking some.
      - words: [school, college, exam*, lessons]
        not_to: Peter
        say: He puts a brave face on at school, but he's shattered by lunch.
      - words: [die, dying, risk*, dangerous, go wrong]
        feel: worried
        say: That scares me too. But they wouldn't offer it if waiting was safer.
      - words: [hurt, hurts, pain*, sore]
        feel: worried
        not_to: Peter
        say: I've seen him go white in lessons. It's not nothing.
      - words: [visit*, hospital, ward]
        feel: happy
        say: I'll visit till the nurses chuck me out.
      - words: [eat, eating, food, diet, pizza, hungry, chips, dinner]
        not_to: Peter
        say: I'll eat whatever Peter can. Solidarity. Even the plain rice.
      - words: [still be, friends, mates, best mate, best friend]
        to: Peter
        feel: caring
        say: You're not getting rid of me that easily.
      - words: [going to do it, ill do it, ill have it, going to have it, want to do it, ive decided, go for it]
        kind: statement
        to: Peter
        feel: approval
        say: Good on you, mate. I'll be there when you wake up.
      - words: [dont want the, dont want it, dont want to have, dont want to do, not having, not doing, not going to]
        kind: statement
        to: Peter
        feel: caring
        say: That's allowed, you know. Just tell the surgeon why.
      - words: [football, team, goal, match, sport]
        to: Peter
        before: confide
        feel: shy
        say: Get well first, yeah? We'll talk about the team after.
      - words: [were me, if you were, would you have]
        feel: worried
        say: I'd be petrified. And then I think I'd do it.
      - words: [talk to you, tell you, told you]
        to: [Janet, Arnold]
        say: Bits. I think he'd rather tell you himself.
      - words: [go home, family matter, your business]
        feel: shy
        not_to: Peter
        say: I can go if you'd rather. Peter did ask me to stay, though.
      - words: [crohn*, disease, illness]
        say: I read up on it. I never knew it made you so tired.
    comfort:
      - to: Peter
        say:
          - You're not doing this by yourself, mate.
          - You're still you, Pete. Same terrible jokes.
          - It's a rubbish thing to have to decide. I'm sorry, mate.
          - Ring me whenever. Three in the morning, I don't care.
      - to: Peter
        words: [scared, afraid, frightened, terrified, nervous]
        say: I'd be worried if you weren't scared.
      - to: Peter
        words: [lot worse, much worse, getting worse, nights, wakes, hid, hiding]
        say: Mate. You've been carrying that all by yourself?
      - to: [Janet, Arnold]
        say:
          - He knows how much you care. He tells me.
          - It must be really hard, being the parent.
      - to: Matthew
        say: It's hard on you as well, Matt. I get that.
      - That sounds really tough.
      - Take your time. Nobody's rushing you.
    challenge:
      - That's a bit much, isn't it?
      - I don't think {about} deserved that.
      - Sorry, but that's not fair.
    defend:
      - feel: disapproval
        not_to: Peter
        say: I'm only here because I care about him.
      - feel: disapproval
        say:
          - Steady on. I'm trying to help.
          - Maybe I got it wrong, but I meant well.
          - OK, that stung a bit.
    side_with:
      - I think that's spot on.
      - That's a really good point.
      - For what it's worth, I agree.
      - Yeah, I'd go along with that.
      - to: Peter
        say: I'm with Peter. He knows what it's like and we don't.
    thank:
      - Thanks. That's really kind.
      - Cheers. I wasn't sure I should be here.
      - Aw, ta. You're like my second family.
    ask:
      - to: Peter
        feel: caring
        say:
          - What do you want, Pete? Never mind the rest of us.
          - What's the bit that worries you most, mate?
          - What's the first thing you'd do if you felt well?
          - Do you want people at school to know, Pete?
      - to: Janet
        say: How long would he take to recover, do they think?
      - to: Arnold
        say: Is it the operation itself that worries you, or after?
      - to: Matthew
        say: Has anyone explained it to you properly, Matt?
      - Is there anything I can actually do to help?
    confide:
      - to: Peter
        feel: regretful
        say:
          - Pete, they've given your place in goal to someone else. I should've said.
          - I've known for a week. I didn't want to be one more bit of bad news.
          - I never know what to say, so I just talk rubbish and hope it helps.
    suggest:
      - Maybe write the good and bad down, side by side?
      - not_to: Peter
        say:
          - Could Peter talk to someone who's already had it?
          - How about we let Peter talk for a minute, no interrupting?
    de_escalate:
      - I think everyone's just worried.
      - Shall we all take a breather?
      - You all want the same thing, you know.
    draw_in:
      - to: [Peter, Matthew]
        say:
          - What about you, {to}? We've not heard from you.
          - You all right, {to}? You've gone quiet.
          - Go on, {to}. Say what you're thinking.
      - to: Janet
        say: You've read all the leaflets. What do you make of it, as his mum?
      - to: Arnold
        say: Can I ask what you make of it, as his dad?
    return_to_topic:
      - Ha. Anyway, we were talking about Peter's operation.
      - Not to be boring, but Peter needs an answer by Friday.
      - Shall we get back to it? This matters to him.
    apologise:
      - Sorry. I put my foot in it there.
      - Sorry, that wasn't my place.
