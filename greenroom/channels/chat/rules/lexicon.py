"""The strong cues, in normalised words. Commas separate cues, and `a/b` offers a choice of words.

`_` is a word left out and `+` joins two words in one choice. A cue that starts with `^` must open
its clause, and one that ends with `$` must close it. Where cues overlap, the longest counts.
"""

from collections.abc import Mapping

from greenroom.affect.vocabulary import Emotion

# Saying one of these shows the emotion, whoever the line is about.
EXPRESSIONS: Mapping[Emotion, str] = {
    "approval": """
        well done/said/played, good job/idea/point/plan/work/one/call/thinking, good for/on you,
        nice one, i/we _/totally/completely agree, agreed, you/that/he/she are/is _/so right,
        your right$, ^exactly, ^true$, so true, that is true, fair enough/point/play,
        i know right, sounds good/great/fine, makes sense, proud of, congratulations, respect$,
        ^facts$, brilliant, amazing, awesome, excellent, fantastic, perfect, wonderful,
        impressive, genius, legend, beautiful, lovely, gorgeous, incredible, the best,
        so/very/really brave, i like that/it/this/your, you/that are/is/was brave, spot on,
        go for it, count me in, ^absolutely$, ^definitely$""",
    "disapproval": """
        disagree, do not agree/like/approve/want, do not think so, no way$, no chance,
        no way am/are/is, absolutely/certainly/definitely not, not fair/okay, not on$,
        not true/funny, not right/acceptable/allowed, unfair, unacceptable, out of order,
        uncalled for, bad idea, you/that/it are/is/was _/so/just wrong, your wrong$, ^stop,
        just/please stop, cut it out, knock it off, pack it in, that is enough, ^enough, grow up,
        ^behave, shame on, ^whatever$, you should/must not, you should be ashamed,
        you can not just, do not you dare, ridiculous, nonsense, rubbish, rude, childish,
        immature, terrible, awful, the worst, lame, sucks, i refuse, i do not care,
        who cares/asked, so what$, ^as if, yes right$, disappointed in/with, detention,
        so/is/are/was/being/really mean, cruel, nasty, horrible, too far$, back off, ^do not$,
        leave her/him/them/us alone, thanks for nothing""",
    "angry": """
        shut up/it, shut your mouth/face/gob, go away, get lost, get out$, get off me,
        get a life, get out of my/here, leave me alone, piss/sod/bog/buzz/fuck/clear off,
        screw/fuck/damn you, hate/hates, can not stand, how dare, go to hell, drop dead,
        mind your own, none of your business, nobody/no+one likes/wants/asked you,
        nobody/no+one cares/asked$, or else$, watch it$, watch your back/mouth,
        you will pay/regret, you will be sorry, you are _/so dead,
        i will hit/punch/smack/batter/kill, say that again$, what is your problem,
        do not touch me, what is wrong with you, your fault, pisses/pissing me off,
        you suck/stink/smell, damn, dammit, what the hell/fuck, bullshit, fucking""",
    "grateful": """
        thanks, thank you, cheers, appreciate, appreciated, i owe you, means a lot,
        means so much, so kind, kind/sweet/nice of you, you are a lifesaver/star,
        thank god/goodness, bless you""",
    "regretful": """
        sorry, i apologise, apologies, my bad/fault/mistake, forgive me, i regret,
        i take it/that back, i should not have, i should have, i did not mean, i never meant,
        i was wrong, i feel bad, i wish i had not/never, i messed/screwed up, i went too far,
        will not happen again, oops""",
    "happy": """
        yay, woohoo, woo, hooray, can not wait, best day, i love it/this/that, so much fun,
        hilarious, good/great news, have/having/had fun, looking forward, over the moon,
        made my day, buzzing, could not be happier, feel/feeling _/so+much/much/a+lot better,
        feel/feeling great/good""",
    "sad": """
        i am going to cry, make/makes/made me cry,
        nobody/no+one _/even/ever likes/loves/wants/understands me, nobody/no+one cares about me,
        everyone hates me, i hate myself/my+life, i have no friends, i miss, i give up, why me$,
        what is the point, that/it _/really hurts/hurt, hurt my feelings, want to cry/disappear,
        want to go home, want to be normal, feel/feeling _/so/really awful/terrible/down/rubbish,
        feel/feeling _/so/really alone/empty, all alone, left out, heartbreaking,
        breaks my heart, i wish i was/could/had, so/how/is sad, unfortunately, worst day""",
    "worried": """
        what if, oh no, uh oh, scary, terrifying, frightening, dangerous, risky, bad feeling,
        yikes, please do not, do not hurt/hit me, ^help$, help me$, what am/are i/we going to do,
        go/goes wrong, will it hurt, going to die, freaking out, scares/worries/frightens me""",
    "caring": """
        are you _/feeling okay/alright/hurt/better, ^you okay/alright, what is wrong$,
        what is up$, what is the matter, how are you feeling, how do you feel,
        do not worry/cry/panic, no worries, do not be scared/sad/afraid/upset,
        it/everything will be okay/fine/alright, it is okay/alright,
        you will be okay/fine/alright, i/we am/are here for, i/we am/are with you, on your side,
        got your back, i/we _/have got you, i/we love you, i/we care, take care, look after you,
        can i help, let me help, i/we will/can help, talk to me, cheer up, chin up,
        poor you/thing, ignore him/her/them, do not listen to him/her/them, not your fault,
        you are not alone, sorry to hear, sorry for your loss, feel sorry for, get well,
        good luck, hope you, stay strong, sit with me/us, stick with me/us, take your time,
        be careful, you can do it/this, sweetheart, get through this/it, support you,
        hang in there""",
    "surprised": """
        oh my god/gosh/days, wow, whoa, no way !, wait what, what !, really ?, seriously ?,
        can not believe, are you serious/kidding/joking, unbelievable, did not expect,
        had no idea, blimey, holy, out of nowhere, since when""",
    "disgusted": """
        ew, yuck, yuk, gross, disgusting, revolting, vile, minging, rank$, stinks, repulsive,
        filthy, make/makes me _/feel sick, make/makes me want to puke/vomit, disgust/disgusts,
        creepy""",
    "confused": """
        huh, ^eh, ^what ?, i do not _/really/even understand/follow,
        i do not get it/that/why/what, what do/does you/that mean, makes no sense,
        does not make _/any sense, confusing, i am lost, what is going on,
        what are you talking/on about, not sure, no idea/clue""",
    "shy": """
        ^um, awkward, embarrassing, do not look at me, stop staring, everyone is staring/looking,
        rather not say/talk, if that is okay, if you do not mind""",
    "frustrated": """
        ugh, argh, for goodness/god/gods/heavens sake, for god 's sake, fed up, sick/tired of,
        sick and tired, had enough, not again, here we go again, how many times, annoying,
        irritating, frustrating, pointless, waste of time, nobody/no+one _/ever listens,
        never listen/listens, not _/even listening, doing/does my head in,
        driving me mad/crazy/nuts, oh come on, smh, ^oh great/brilliant/perfect/wonderful,
        ^just great/perfect, ^typical, so boring/bored, give me a break, why will not/nobody,
        can not take it/this""",
}

# These lean one way, but give way to any other cue.
HINTS: Mapping[Emotion, str] = {
    "approval": """
        great, cool, nice, is/was/looks/so/very/really/pretty good, cute, clever, smart,
        ^of course, ^sure$, i love, favourite""",
    "disapproval": """
        ^no$, ^no no, not good, so/is/was/really/very bad, boring, silly, weird, cringe""",
    "happy": "haha, funny, fun, enjoy, enjoyed, exciting",
    "caring": "aw, calm down, i understand",
    "confused": "hmm",
}

# These name a state, which is the speaker's only if the line is not about someone else.
STATES: Mapping[Emotion, str] = {
    "angry": "angry, furious, mad, fuming, livid, raging, annoyed, pissed",
    "grateful": "grateful, thankful",
    "regretful": "ashamed, guilty",
    "happy": "happy, glad, excited, delighted, thrilled, relieved, pleased, chuffed, proud",
    "sad": """
        sad, upset, unhappy, depressed, lonely, gutted, heartbroken, devastated, disappointed,
        hopeless, crying, cried, in tears, hurting""",
    "worried": """
        worried, worry, worrying, scared, afraid, frightened, terrified, nervous, anxious,
        panicking, stressed, dreading, concerned, petrified""",
    "surprised": "surprised, shocked, amazed, stunned, speechless",
    "disgusted": "disgusted, sickened",
    "confused": "confused, puzzled, baffled",
    "shy": "shy, embarrassed, blushing",
    "frustrated": "frustrated, bored, irritated",
}

INSULTS = """
    idiot/idiots, stupid, dumb, moron, loser/losers, freak, weirdo, wimp, coward, crybaby, nerd,
    geek, pathetic, ugly, useless, worthless, liar, jerk, creep, snitch, prat, muppet, scum,
    brat, clown, bitch, bastard, asshole/arsehole, dickhead, prick, twat, wanker,
    a bully/failure, such a baby, are a joke, you/fat/stupid pig/cow, so/are fat/thick,
    waste of space"""

# Between asterisks or square brackets, as in *slams the door*.
DIRECTIONS: Mapping[Emotion, str] = {
    "approval": """
        nods/nodding, claps/clapping, applauds, thumbs up, high five/fives, fist bump/bumps""",
    "disapproval": """
        shakes _/his/her/my head, frowns, tuts, folds/crosses _/his/her/my arms, scoffs""",
    "angry": """
        slams, glares/glaring, shouts/shouting, yells, screams, punches, kicks, shoves, pushes,
        slaps, hits, storms, growls, clenches, snarls, throws, angrily""",
    "regretful": "hangs _/his/her/my head, apologises/apologizes",
    "happy": "smiles/smiling, grins/grinning, laughs/laughing, giggles, dances, cheers, beams",
    "sad": "cries/crying, sobs/sobbing, sniffs/sniffles, weeps, tears, sadly",
    "worried": "shaking, shakes, trembles/trembling, gulps, flinches, backs away, paces, nervously",
    "caring": """
        hug/hugs/hugging, pats, comforts, holds _/his/her/your hand, arm around/round, gently""",
    "surprised": "gasps/gasp, jaw drops, eyes widen",
    "disgusted": "gags, retches, holds/wrinkles _/his/her/my nose, throws up",
    "confused": "scratches _/his/her/my head, shrugs, blinks, raises _/an eyebrow",
    "shy": "blushes, looks down/away, mumbles, whispers, goes red, hides, fidgets, shyly, quietly",
    "frustrated": "sighs/sigh, groans, facepalm/facepalms, rolls _/his/her/my eyes, huffs",
}

EMOJI: Mapping[Emotion, str] = {
    "approval": "👍👏👌💯🙌✅💪🔥",
    "disapproval": "👎😒🙅❌🤨",
    "angry": "😠😡🤬👿💢🖕👊",
    "grateful": "🙏",
    "regretful": "🙇",
    "happy": "🙂😀😃😄😁😆😊☺😂🤣🥳🎉😍🤩😎😜😉",
    "sad": "🙁☹😢😭😞😔💔😥🥺😿",
    "worried": "😟😰😨😧😬😱",
    "caring": "❤♥💕💖💗💙💜🤗🫂🥰😘",
    "surprised": "😮😯😲🤯",
    "disgusted": "🤢🤮",
    "confused": "😕🤔❓🤷",
    "shy": "😳🙈🫣",
    "frustrated": "🙄😤😑😩😫🤦",
}
