import shutil
from dataclasses import replace
from itertools import combinations
from pathlib import Path
from xml.etree import ElementTree

import click
import pytest

from eschema.errors import UsageError
from eschema.render.formats import dumps
from eschema.render.hierarchy import branches
from eschema.render.placement import Box, place
from eschema.schema import el, json_format
from eschema.schema.builder import SchemaBuilder
from eschema.schema.model import Schema
from eschema.schema.protoschemas import load_protoschemas
from eschema.schema.story import Span, Story

(STORE,) = el.load(Path(__file__).with_name("store.el"))
MARKUP = '</script><script>document.title = "broken"</script> ("a") \\ & {{ 1 }}\n\x1b[2J'


def narrowing(name, *parents):
    builder = SchemaBuilder(Schema(("?x", name), topic=name))
    for parent in parents:
        builder.invoke("?e", parent)
    return builder.build()


def test_text_reads_as_english():
    text = dumps(STORE, "text")
    assert "The item is an object, and may be a toy (6/20)." in text
    assert (
        """
   9. The person buys the item with the coins (18/20).
        This follows steps 6, 7 and 8.
        Beforehand, the person does not have the item.
"""
        in text
    )


def test_colour_adds_nothing_but_colour():
    assert click.unstyle(dumps(STORE, colour=True)) == dumps(STORE) != dumps(STORE, colour=True)


def test_the_graphs_show_order_roles_and_certainties():
    picture = ElementTree.fromstring(dumps(STORE, "svg"))
    assert len(picture.findall(".//*[@class='arrow']")) == dumps(STORE, "dot").count(" -> ") == len(STORE.before)
    for text in ("".join(picture.itertext()), dumps(STORE, "dot")):
        assert "19/20" in text
        assert "object, toy (6/20)" in text


def test_parts_are_nested_and_links_show_their_confidence():
    (schema,) = el.loads(
        """(epi-schema (h ** ?e) (:Steps (?e1 (a)) (?e2 (b)) (?e3 (c)) (?e4 (d))) (:Topic "travel")
             (:Descriptions (?e1 "board") (?e2 "ride") (?e3 "queue") (?e4 "Sit down.")) (:Labels (?e1 "Start"))
             (:Episode-relations (!w1 (?e1 before ?e2)) (!w2 (?e3 during ?e1)) (!w3 (?e4 during ?e3))
               (!w4 (?e4 before ?e2)))
             (:Certainties (!c1 (!w1 certain-to-degree 0.87))))"""
    )
    assert dumps(schema, "text").endswith(
        "  1. Start: Board.\n     3. Queue.\n        4. Sit down.\n"
        "  2. Ride.\n       This follows steps 1 (87%) and 4.\n"
    )
    picture = ElementTree.fromstring(dumps(schema, "svg"))
    assert picture.find(".//*[@data-key='?e1']//*[@data-key='?e3']//*[@data-key='?e4']") is not None
    assert {"87%", "after ?e4"} <= set(picture.itertext())
    assert json_format.to_dict(schema)["confidences"] == [["?e1", "?e2", 0.87]]


def test_steps_that_are_parts_of_each_other_still_show():
    builder = SchemaBuilder(STORE)
    builder.relate("?e1", "during", "?e2")
    builder.relate("?e2", "during", "?e1")
    assert dumps(builder.build(), "text") == dumps(STORE, "text")


def test_boxes_do_not_overlap_and_arrows_point_down():
    boxes = [Box(100, 40) for _ in range(9)]
    pairs = [(0, 1), (0, 2), (0, 3), (1, 4), (2, 4), (4, 5), (3, 5), (6, 5)]
    routes = place(boxes, [(boxes[first], boxes[second]) for first, second in pairs])
    assert all(route[0].y + 40 < route[-1].y for route in routes)
    assert all(abs(one.x - other.x) >= 100 or abs(one.y - other.y) >= 40 for one, other in combinations(boxes, 2))


def test_a_topic_stays_text():
    schema = replace(STORE, topic=MARKUP)
    assert el.loads(dumps(schema, "el")) == json_format.loads(dumps(schema, "json")) == [schema]
    assert "<script>document.title" in "".join(ElementTree.fromstring(dumps(schema, "svg")).itertext())
    assert r"(\"a\") \\ &amp;" in dumps(schema, "dot")
    assert "<script" not in schema._repr_html_()
    assert not any("\x1b" in dumps(schema, format) for format in ("el", "json", "text", "dot", "svg"))


def test_a_schema_displays_itself_in_a_notebook():
    assert "<svg" in STORE._repr_html_()
    assert "(?e12 (?person smile.v))" in STORE._repr_html_()


def test_an_unknown_format_lists_the_known():
    with pytest.raises(UsageError, match="el, json, text"):
        dumps(STORE, "pdf")


def test_the_index_is_a_tree_and_loses_no_schema():
    schemas = [narrowing("toy.v", "go.v", "shop.v"), narrowing("shop.v", "go.v"), narrowing("a.v", "b.v")]
    schemas += [narrowing("b.v", "a.v"), narrowing("alone.v")]
    assert [(branch.depth, branch.name) for branch in branches(schemas)] == [
        *[(0, "go.v"), (1, "shop.v"), (2, "toy.v")],
        *[(0, "alone.v"), (0, "a.v"), (1, "b.v")],
    ]


@pytest.mark.skipif(not shutil.which("chromium"), reason="needs chromium on PATH")
def test_the_page_in_a_browser(tmp_path):
    from playwright.sync_api import sync_playwright

    store = replace(
        STORE,
        stories=(Story("1", f"🙂 Mia bought a toy. {MARKUP}"), Story(MARKUP, "Tom slept.")),
        evidence={"?e9": (Span("1", 6, 12),), "?item": (Span("1", 15, 18),)},
    )
    schemas = [store, replace(narrowing("toy.v", store.name), topic=MARKUP), narrowing("other.v")]
    (tmp_path / "page.html").write_text(dumps(schemas, "html", list(load_protoschemas().values())), encoding="utf-8")
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        errors, requests = [], []
        page.on("pageerror", lambda error: errors.append(error))
        page.on("request", lambda request: requests.append(request.url))
        page.goto((tmp_path / "page.html").as_uri())
        page.fill("#search", "Cashier cart")
        assert page.locator(".entry:visible b").all_inner_texts() == ["Going to a store"]
        page.click(".entry:visible")
        page.click('.step[data-key="?e9"]')
        assert page.locator(".lit").all_inner_texts() == ["bought"]
        page.click('.row[data-key="?item"]')
        assert page.locator(".lit").all_inner_texts() == ["toy"]
        assert "<script>" in page.inner_text(".story")
        page.click('button[data-definition="buy.v"]')
        assert "(epi-schema" in page.inner_text("dialog[open]")
        assert (page.title(), errors, len(requests)) == ("Schema library", [], 1)
