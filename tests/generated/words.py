"""The words that generated games are named with."""

PLAIN = """Alder Birch Cedar Dale Elm Fen Glen Heath Isle Juniper Knoll Larch Moor Ness Oak Pine Quarry Reed Sound Tarn
    Upland Vale Weir Yew infantry tank fighter transport""".split()  # noqa: SIM905

AWKWARD = [
    # YAML, Java or an expression would read these as values.
    *("NO", "1914", "007", "true", "null", "-1", "1.5", "0", "1e3", "always", "round 2"),
    # Marks that mean something in XML, HTML, a list of options, a property file or a path.
    *("R&D", "<b>", "</html>", "]]>", "a:b", "a;b", "a,b", "a=b", "a|b", "a/b", "a.b", "..", "back\\", "O'Neil"),
    *('"q"', "{1+1}", "{{x}}", "{0}", "x$Cash$", "(1,2)", "[a]", "#1", "100%", "%s", "!", "~", "*", "?", "@x@", "-"),
    *("Köln", "Москва", "Île", "東京", "ß", "😀", "שלום", "İ", "e\u0301", " padded ", "no\u00a0break"),
    "A name that goes on for far longer than anyone would think of allowing for " * 4,
]  # fmt: skip

TAKEN = [
    # An engine, an operating system or scengen itself has a use for these.
    *("all", "any", "each", "map", "enemy", "original", "Neutral", "nobody", "none", "Sea Zone", "con", "aux"),
    *("factory", "PUs", "techTokens", "Events", "Bystander", "War", "Allied", "minor", "mine", "minefield"),
    *("air base", "naval base", "standard", "convoy", "Board", "Table", "Purchase", "Round", "Bid", "Move", "Tech"),
    *("Germans", "Russians", "AI", "jetPower", "superSub", "heavyBomber", "rocket", "armour", "aaGun", "Combat"),
    *("title", "text", "manual", "named", "base", "add", "remove", "flag", "land", "sea", "game", "Battle"),
]  # fmt: skip

LOOK_ALIKES = [
    # Patterns for a name that differs from another only in what an engine's names cannot hold, or that is what
    # scengen would call a thing that it derives from the other.
    *("{}!", "{}?", "{}.", "'{}", "{} 2", "{}2", "{}_hit", "{} hit", "{}_disabled", "{}s", "{} Non", "{}Non"),
    *("minor {}", "neutral {}", "buy {}", "{} factory", "{} base", "Area {}", "{}_large", "{} with", "{} Sea Zone"),
]  # fmt: skip
