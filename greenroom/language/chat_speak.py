"""What abbreviations, common misspellings and emoticons stand for."""

from greenroom.language.everyday import word_set

_SPELLINGS = """
    you: u ya yu yew yuo chu; are: r; why: y; see: c; be: b; okay: ok k kk okk okey oki okies;
    and: n nd; i am: im i'm; i have: ive i've; i will: i'll; i would: i'd; you are: youre you're;
    you have: youve you've; you will: youll you'll; you would: youd you'd; we are: we're;
    we have: weve we've; we will: we'll; they are: theyre they're; he is: hes he's;
    she is: shes she's; it is: its it's; that is: thats that's; what is: whats what's wats wots;
    who is: whos who's; there is: theres there's; where is: wheres where's; how is: hows how's;
    let us: lets let's; do not: dont don't dnt; does not: doesnt doesn't; did not: didnt didn't;
    can not: cant can't cannot; will not: wont won't; is not: isnt isn't; are not: arent aren't;
    am not: aint ain't; was not: wasnt wasn't; were not: werent weren't; have not: havent haven't;
    has not: hasnt hasn't; should not: shouldnt shouldn't; would not: wouldnt wouldn't;
    could not: couldnt couldn't; must not: mustnt mustn't; should have: shouldve should've shoulda;
    going to: gonna gunna; want to: wanna; got to: gotta; give me: gimme; let me: lemme;
    come on: cmon c'mon; kind of: kinda; you all: yall y'all youse; i do not know: idk dunno dno;
    i do not care: idc idgaf; i know right: ikr; to be honest: tbh; not going to lie: ngl;
    in my opinion: imo imho; oh my god: omg omfg omgg omd; what the hell: wth wtf;
    shut up: stfu shutup shaddup shurrup; get out: gtfo; for goodness sake: ffs; never mind: nvm;
    thanks: thx thanx thnx thks ty tysm tyvm tnx; thank you: thankyou; please: pls plz plez plss;
    sorry: soz sry srry sowwy sory sorri; i love you: ily ilysm; love: luv; hate: h8; mate: m8;
    great: gr8; later: l8r; before: b4; because: cos coz cuz bc cus becuz becoz; what: wat wot wut;
    yes: yeah yea yeh ye yep yup yh yas; no: nope nah naw; really: rly rlly realy; just: jus jst;
    people: ppl; about: abt bout; with: wiv wif; that: dat; this: dis; the: da teh; was: woz wuz;
    know: kno knw; something: smth sth sumthin summat somethin; nothing: nothin nuffin nowt;
    everyone: every1 evry1 everybody; anyone: any1 anybody; someone: some1 sum1 somebody;
    nobody: no1 noone; today: 2day; tomorrow: 2moro tmrw tmr; right now: rn; for real: fr;
    no problem: np; just kidding: jk; be right back: brb; got to go: g2g gtg; by the way: btw;
    what about you: wbu hbu; though: tho; good: gud; school: skool; friend: freind frend;
    stupid: stoopid stupd; loser: looser; weird: wierd; weirdo: wierdo; scared: scard;
    embarrassed: embarassed embarrased; embarrassing: embarassing embarrasing; grateful: greatful;
    disappointed: dissapointed disapointed; apologise: apologize; whatever: whatevs watever;
    seriously: srsly; probably: prob probs prolly; definitely: def defo definately; mum: mom mam;
    crohns: crohn crohn's chrons chrohns crones; diarrhoea: diarrhea; favourite: fave favorite;
    congratulations: congrats; ugh: urgh eugh ughh; argh: arg agh aargh grr; ew: eww;
    aw: aww awh; um: umm erm uhm; whoa: woah; hello: hi hiya heya; oi: oy;
    who: hu; when: wen; alright: alrite; what is up: sup; it will: itll it'll
"""

SPELLINGS: dict[str, tuple[str, ...]] = {
    typed: tuple(meant.split())
    for meant, _, forms in (entry.partition(":") for entry in _SPELLINGS.split(";"))
    for typed in forms.split()
}

# Each becomes the emoji that it draws, so the cue rules need only know emoji.
EMOTICONS: dict[str, str] = {
    typed: emoji
    for emoji, forms in {
        "🙂": ":) :-) =) :] (: ;) ;-) ^_^ ^^ :3 :p :P :-P",
        "😄": ":D :-D =D xD XD",
        "🙁": ":( :-( =( :[ ):",
        "😢": ":'( ;( T_T ;_;",
        "😠": ">:( >:-( :@",
        "😮": ":o :O :-o :-O o_O O_O o_o",
        "😕": ":/ :-/ :s :S :\\",
        "😑": "-_- -.- >_<",
        "😳": ":$",
        "❤": "<3",
        "💔": "</3",
    }.items()
    for typed in forms.split()
}

# After one of these, "ur" and "your" mean "you are".
AFTER_YOU_ARE = word_set(
    "a an the so such not just being really too all always never my going right welcome"
)
# After one of these, "ill" means "I'll".
AFTER_I_WILL = word_set(
    "be have do go get make take tell see try help give just never ask talk come hit punch kill"
)
