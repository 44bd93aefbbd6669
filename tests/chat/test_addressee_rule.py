from greenroom.affect.records import Member
from greenroom.corpora.transcripts import Row
from greenroom.lab.addressee_rule import named_or_previous


def test_the_rule_takes_the_first_name_or_else_the_latest_other_speaker():
    rows = [
        Row("[sam]_", "hello"),
        Row("Jo", "hi"),
        Row("Jo", "jo here"),
        Row("Kit", "[SAM]_: ask Jo"),
        Row("[sam]_", "jo--look"),
        Row("Kit", "jo?", scene="next"),
    ]
    assert list(named_or_previous(rows)) == [(), *[("[sam]_",)] * 3, ("Jo",), ()]


def test_the_rule_knows_the_cast_and_its_aliases():
    cast = [Member("Mrs Parton", ("Miss",)), Member("Dave")]
    rows = [Row("Dave", "please miss"), Row("Dave", "sorry Mrs. Parton")]
    assert list(named_or_previous(rows, cast)) == [("Mrs Parton",)] * 2
