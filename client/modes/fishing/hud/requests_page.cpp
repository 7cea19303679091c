#include <algorithm>
#include <string>
#include <vector>

#include "client/modes/fishing/hud/dialogs.hpp"
#include "shared/modes/fishing/model/requests.hpp"

namespace leyline::fishing::front {
namespace {

std::string reward_words(const Hud& hud, const pb::Request& request) {
    std::string text = hud.words("requests.coins", {{"coins", request.coins()}});
    if (!request.gift().empty()) text += ", " + hud.name("tackle", request.gift());
    for (const Water& water : hud.waters) {
        if (water.entry->opened_by() == request.id())
            text += ", " + hud.words("requests.opens", {{"name", hud.name("water", water.id())}});
    }
    return text;
}

void draw_present_request(const Hud& hud, const pb::Request& request, gfx::Rect rest) {
    ui::Ui& ui = hud.ui;
    const double amount = std::min(request.goal(), standing_in(hud.content, hud.progress(), request));
    gfx::Rect foot = gfx::cut_bottom(rest, 20, 1);
    const gfx::Rect track =
        ui.narrow() ? std::exchange(foot, gfx::cut_bottom(rest, 20, 1)) : gfx::cut_right(foot, 170, 8);
    ui::bar(ui, gfx::inset(track, 0, 1), static_cast<float>(amount / request.goal()), gfx::rgb(0xe0a838),
            standing_words(hud.context.words, amount, request.goal(), request.measure() == pb::Request::MEASURE_GRAMS));
    ui::label(ui, foot, reward_words(hud, request), {.size = 15, .color = ui::kDeepTeal});
    ui::label(ui, gfx::cut_bottom(rest, 22), request_words(hud.context.words, hud.content, request),
              gfx::in_color(ui.heading(17, gfx::Align::Left), ui::kDeepTeal));
    if (const std::string line = "request." + request.id(); hud.words.has(line))
        ui::centred_paragraph(ui, rest, hud.words("requests.quoted", {{"text", hud.words(line)}}), ui.body(16));
}

bool has_met(const Hud& hud, const pb::Character& character) {
    const Water* home = find_id(hud.waters, character.water());
    return home != nullptr && is_open(hud.content, hud.progress(), *home->entry);
}

void draw_character(const Hud& hud, const pb::Character& character, gfx::Rect rest) {
    ui::Ui& ui = hud.ui;
    const bool met = has_met(hud, character);
    portrait_of(hud.sheet, character)
        .fit(ui.batch(), gfx::cut_left(rest, ui.narrow() ? 60 : rest.height, ui.narrow() ? 8 : 14),
             met ? gfx::kWhite : gfx::rgb(0x283040));

    int made = 0;
    int finished = 0;
    for (const pb::Request& request : hud.content.requests()) {
        if (request.character() != character.id() || !can_be_finished(hud.content, request)) continue;
        ++made;
        finished += static_cast<int>(has_finished(hud.progress(), request));
    }
    gfx::Rect head = gfx::cut_top(rest, 26);
    ui::label(ui, gfx::cut_right(head, head.width * 0.56F),
              hud.words("requests.standing",
                        {{"water", hud.name("water", character.water())}, {"done", finished}, {"all", made}}),
              ui.body(15, gfx::Align::Right));
    ui::label(ui, head, met ? hud.name("character", character.id()) : "? ? ?", ui.heading(21, gfx::Align::Left));
    if (const pb::Request* request = present_request(hud.content, hud.progress(), character))
        return draw_present_request(hud, *request, rest);
    ui::centred_paragraph(ui, rest, hud.words(met ? "requests.all_done" : "requests.not_met"), ui.body(16));
}

}  // namespace

void draw_requests(const Hud& hud, gfx::Rect rect) {
    draw_footnote(hud, rect, hud.words(hud.living ? "requests.note" : "requests.not_under_these_rules"));
    std::vector<const pb::Character*> characters;
    for (const pb::Character& character : hud.content.characters()) characters.push_back(&character);
    std::ranges::stable_partition(characters,
                                  [&](const pb::Character* each) { return each->water() == hud.water.id(); });
    ui::tiles(hud.ui, "fishing.requests_list", rect,
              {static_cast<int>(characters.size()), 1, 3, {400, hud.ui.narrow() ? 176.F : 138.F}},
              [&](int index, const gfx::Rect& tile) { draw_character(hud, *characters[index], tile); });
}

}  // namespace leyline::fishing::front
