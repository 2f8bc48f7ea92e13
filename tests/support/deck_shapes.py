"""The same four cards in every shape of text and JSON that the game reads."""

import json

from tests.support.decks import CARDS, HEADER, ROWS, each, table

COLUMNS = [list(column) for column in zip(*ROWS, strict=True)]


def headed(header, separator=";"):
    return header + "\n" + table(ROWS, separator)


TEXT_SHAPES = {
    "no header": table(ROWS),
    "commas": table([HEADER, *ROWS], ","),
    "tabs": table([HEADER, *ROWS], "\t"),
    "bars": table(ROWS, " | "),
    "spaces after commas": table([HEADER, *ROWS], ", "),
    "aligned with spaces": "".join("".join(f"{cell:20}" for cell in row) + "\n" for row in [HEADER, *ROWS]),
    "all quoted": table([[f'"{cell}"' for cell in row] for row in [HEADER, *ROWS]], ", "),
    "sep line": "sep=;\n" + table([HEADER, *ROWS]),
    "sep line with a rare separator": "sep=~\n" + table(ROWS, "~"),
    "title and empty rows": "Vacances, été;;\n;;;\n"
    + table([HEADER, ROWS[0], [], [" "], *ROWS[1:], [""] * 6]),
    "title without header": "Mes mots interdits\n" + table(ROWS),
    "details above": "Auteur;Léa\nExporté le;2024-05-01\n\n" + table(ROWS),
    "comments": "# pour samedi, au calme\n" + table(ROWS),
    "code fence": "```csv\n" + table([HEADER, *ROWS], ",") + "```\n",
    "English header": headed("WORD;taboo_1;taboo_2;taboo_3;taboo_4;taboo_5"),
    "camel case header": headed(";".join(["guessWord", *(f"forbiddenWord{n}" for n in range(1, 6))])),
    "ordinal header": headed(";".join(["Mot à faire deviner", *(f"{n}e mot interdit" for n in range(1, 6))])),
    "same heading five times": headed("Mot" + ";Interdit" * 5),
    "merged heading": headed("Mot;Mots interdits;;;;"),
    "short header": headed("word,taboo", ","),
    "two rows of headings": headed("Mot;Mots interdits;;;;\n;1;2;3;4;5"),
    "bare numbers as headings": headed("Mot;1;2;3;4;5"),
    "letters as headings": headed("Mot;A;B;C;D;E"),
    "too few headings": headed("Mot;Interdit 1;Interdit 2"),
    "Finnish header": headed(";".join(["Sana", *(f"Kielletty {n}" for n in range(1, 6))])),
    "headings that say nothing": headed(";".join(f"Column{n}" for n in range(1, 7))),
    "all called word": headed(";".join(["Mot", *(f"Mot {n}" for n in range(1, 6))])),
    "header repeated": table([HEADER, *ROWS[:2], HEADER, *ROWS[2:]]),
    "columns reversed": table([row[::-1] for row in [HEADER, *ROWS]]),
    "extra columns": "N°;Carte;Vu par;"
    + table([[*HEADER, "Notes"]])
    + each("{n};{n};Léa;{word};{list};ok\n", ";"),
    "unnamed index": table([["", *HEADER]], ",") + each("{n},{word},{list}\n", ","),
    "numbered": each("{n};{word};{list}\n", ";"),
    "numbered in the word's cell": each("{n}. {word};{list}\n", ";"),
    "identifiers and points": each("card-{n}7;{word};{list};{n}\n", ";"),
    "offset": each(";;{word};{list};\n", ";"),
    "one cell": "Mot;Interdits\n" + each("{word};{list}\n"),
    "one cell, no header": each("{word};{list}\n"),
    "one cell with bars": each("{word},{list}\n", "|"),
    "one cell with slashes": each("{word}\t{list}\n", " / "),
    "one cell with line breaks": "word,forbidden\n" + each('{word},"{list}"\n', "\n", "- {}"),
    "one cell with line breaks, no header": each('{word},"{list}"\n', "\n"),
    "one cell from Python": "word,taboo_words\n" + each('{word},"[{list}]"\n', ", ", "'{}'"),
    "one cell, unknown headings": "Sana;Kielletyt\n" + each("{word};{list}\n"),
    "taboo word is the word": "Taboo word;Forbidden words\n" + each("{word};{list}\n"),
    "a forbidden word a row": "Mot;Interdit\n" + table([word, one] for word, many in CARDS for one in many),
    "word on its first row only": each("{word};{list}\n", "\n;"),
    "whole rows quoted": each('"{word},{list}"\n', ","),
    "commas saved again with semicolons": each("{word},{list};;\n", ","),
    "a card a column": table([label, *column] for label, column in zip(HEADER, COLUMNS, strict=True)),
    "sheet to print": table(row[:2] for row in COLUMNS) + ";\n" + table(row[2:] for row in COLUMNS),
    "Markdown table": "# Cartes\n\n| Mot | Interdits |\n|:--|--:|\n" + each("| **{word}** | {list} |\n"),
    "colon": each("{word} : {list}\n"),
    "colon with details above": "Titre : Samedi\nAuteur : Léa\n\n" + each("{word}: {list}.\n"),
    "colon with empty lines": "Samedi\n\n" + each("{word}: {list}\n\n", "; "),
    "colon, through a spreadsheet": each('"{word} : {list}"\n', '";"'),
    "dash": each("{word} - {list}\n"),
    "dashes all along": each("{word} - {list}\n", " - "),
    "slashes all along": each("{word} / {list}\n", " / "),
    "colons all along": each("{word}:{list}\n", ":"),
    "arrow": each("{word} -> {list}\n"),
    "equals": each("{word}={list}\n", ","),
    "brackets": each("{word} ({list})\n"),
    "numbered lines": each("{n}) {word} : {list}\n"),
    "numbered with dashes": each("{n} - {word} - {list}\n"),
    "bulleted lines": "## Cartes\n" + each("- **{word}**: {list}\n"),
    "labelled in the line": each("{word} (interdits : {list})\n"),
    "both labelled in the line": each("Mot : {word} | Interdits : {list}\n"),
    "quoted word equals list": each('"{word}" = [{list}]\n', ", ", '"{}"'),
    "tabs inside the list": each("{word}:\t{list}\n", ",\t"),
    "Anki": "#separator:tab\n#html:true\n#deck column:1\n#tags column:4\n"
    + each("Jeux\t{word}\t{list}\tsoir\n", "<br>"),
    "tags and entities": each("<b>{word}</b>;{list}\n", "", "<div>{}</div>").replace("é", "&eacute;"),
    "blocks": "Pour samedi\n\n" + each("{word}\n{list}\n\n", "\n"),
    "blocks with rules": each("{word}\n{list}\n---\n", "\n"),
    "underlined blocks": each("{word}\n=====\n{list}\n\n", "\n"),
    "numbered blocks": each("Carte {n}\n{word}\n{list}\n\n", "\n"),
    "two-line blocks": each("{word}\n{list}\n\n"),
    "two-line blocks, no gaps": each("{word}\n{list}\n"),
    "bullets": each("{word}:\n{list}\n", "\n", "• {}"),
    "indented": each("{word}\n{list}\n", "\n", "\t{}"),
    "nested bullets": each("- {word}\n{list}\n", "\n", "  - {}"),
    "numbers then bullets": each("{n}. {word}\n{list}\n", "\n", "- {}"),
    "Markdown headings": "# Cartes\n\n" + each("## {word}\n\n{list}\n\n", "\n", "* {}"),
    "Markdown headings over lists": each("### {word}\n{list}\n\n"),
    "copied from a web page": each("##\xa0{word}\n{list}\n\u200b\n", "\n", "-\xa0{}"),
    "form": each("Mot : {word}\nInterdits : {list}\n"),
    "form with card numbers": each("Carte {n}\nMot : {word}\nMots interdits : {list}\n\n"),
    "form with bullets": each("Word: {word}\nTaboo words:\n{list}\n\n", "\n", "- {}"),
    "YAML with quotes": "---\n" + each('- word: "{word}"\n  taboo:\n{list}\n', "\n", '    - "{}"'),
    "hashes all along": each("{word}#{list}\n", "#"),
    "bare slashes all along": each("{word}/{list}\n", "/"),
    "a last “or”": "".join(f"{word}: {', '.join(many[:-1])} or {many[-1]}\n" for word, many in CARDS),
    "one colon forgotten": each("{word} : {list}\n").replace("Cœur :", "Cœur,"),
    "word then label": each("{word}\nInterdits : {list}\n\n"),
}


RECORDS = [{"word": word, "forbidden": forbidden} for word, forbidden in CARDS]
LINES = "".join(json.dumps(record) + "\n" for record in RECORDS)

TREES = {
    "records": RECORDS,
    "wrapped": {"name": "Samedi", "tags": ["a", "b"], "meta": {"by": "Léa"}, "data": {"cards": RECORDS}},
    "wrapped under a forbidding key": {"name": "Samedi", "taboo": RECORDS},
    "wrapped under words": {"title": "Samedi", "words": RECORDS},
    "map": dict(CARDS),
    "map with details": {"version": 2, "title": "Samedi", **dict(CARDS)},
    "wrapped map": {"version": 2, "words": dict(CARDS)},
    "map to text": {word: ", ".join(forbidden) for word, forbidden in CARDS},
    "map to objects": {word: {"taboo": forbidden, "points": 1} for word, forbidden in CARDS},
    "one-pair maps": [{word: forbidden} for word, forbidden in CARDS],
    "records by id": {f"c{number}": record for number, record in enumerate(RECORDS)},
    "unknown keys": [
        {"k": number, "sana": word, "kielletyt": many} for number, (word, many) in enumerate(CARDS)
    ],
    "the list is called words": [{"title": word, "words": forbidden} for word, forbidden in CARDS],
    "unknown key for a text list": [{"word": word, "clues": ", ".join(many)} for word, many in CARDS],
    "numbered keys": [dict(zip(HEADER[::-1], row[::-1], strict=True)) for row in ROWS],
    "numbered word keys": [
        dict(zip(["word", *(f"word{n}" for n in "12345")], row, strict=True)) for row in ROWS
    ],
    "forbidden objects": [
        {"word": word, "taboo": [{"id": 1, "text": one} for one in many]} for word, many in CARDS
    ],
    "cards inside fields": [
        {"pk": number, "model": "jeu.Carte", "fields": dict(zip(HEADER, row, strict=True))}
        for number, row in enumerate(ROWS)
    ],
    "categories beside the cards": {
        "cards": RECORDS,
        "categories": [{"id": "mer", "name": "Mer", "icon": "vague"}, {"id": "art", "name": "Art"}],
    },
    "numbered map of text lists": {
        "cards": {n: {"keyword": word, "values": ",".join(many)} for n, (word, many) in enumerate(CARDS)}
    },
    "words as keys of numbered values": [
        {word: dict(zip(["must1", "must2", "word3", "word4", "word5"], many, strict=True))}
        for word, many in CARDS
    ],
    "map to objects with unknown keys": {word: {"clues": many, "points": 1} for word, many in CARDS},
    "lists with line breaks": [{"word": word, "taboo": "<br/>".join(many)} for word, many in CARDS],
    "the word heads its list": [{"id": number, "words": row} for number, row in enumerate(ROWS)],
    "the list is called target": [{"input": word, "target": many} for word, many in CARDS],
    "two lists": [{"word": word, "related_word": many, "stems": ["a", "b"]} for word, many in CARDS],
    "a database's export": [
        {"type": "header", "version": "5.2"},
        {"type": "database", "name": "jeu"},
        {"type": "table", "name": "cards", "data": RECORDS},
    ],
    "columns by row number": {
        label: dict(enumerate(column)) for label, column in zip(HEADER, COLUMNS, strict=True)
    },
    "rows": ROWS,
    "rows with a header": [HEADER, *ROWS],
    "pairs": CARDS,
    "columns": dict(zip(HEADER, zip(*ROWS, strict=True), strict=True)),
    "two parallel lists": {"words": [word for word, _ in CARDS], "forbidden": [many for _, many in CARDS]},
    "lines": {"cards": [f"{word}: {', '.join(forbidden)}" for word, forbidden in CARDS]},
    "packs": [RECORDS[:2], RECORDS[2:]],
    "a number as the word": [*RECORDS[:1], {**RECORDS[1], "word": 1515}, *RECORDS[2:]],
}
JSON_SHAPES = {
    **{name: json.dumps(shape) for name, shape in TREES.items()},
    "JSON lines": LINES,
    "JSON lines with comments": "// mes cartes\n" + LINES.replace("]}", "],} // ok"),
    "copied from a web page": json.dumps(RECORDS, indent=2).replace(" ", "\xa0"),
    "comments and trailing commas": "// mes cartes\n[\n" + LINES.replace("]}\n", ",]}, /* ok */\n") + "]",
}
