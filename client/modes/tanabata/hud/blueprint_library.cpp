#include "client/modes/tanabata/hud/blueprint_library.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "client/modes/tanabata/hud/dialogs.hpp"
#include "client/net/local_match.hpp"
#include "shared/modes/tanabata/model/progress.hpp"

namespace leyline::tanabata::front {
namespace {

gfx::Color plan_color(const Board& board, Hex hex) {
    const Terrain terrain = board.setting.terrain[hex];
    if (terrain == Terrain::Waypoint) return kAlarm;
    if (terrain == Terrain::Rock || board.tower_at(hex) != nullptr) return gfx::rgb(0x9890a8);
    return gfx::rgb(board.deposit_at(hex) != nullptr ? 0x1c7870 : 0x2c3058);
}

// The whole board in small, with the blueprint and its route.
void draw_plan(const Hud& hud, const gfx::Rect& place, const BlueprintFit& fit) {
    gfx::Batch& batch = hud.ui.batch();
    const View& view = hud.view();
    batch.fill(place, gfx::rgb(0x14162c));
    std::vector<Hex> ground;
    Vec reach = both(kHexWidth);
    for (int index = 0; index < Grid<Terrain>::kSize; ++index) {
        if (view.setting.terrain.cells[index] == Terrain::Void) continue;
        const Vec at = project(ground.emplace_back(Grid<Terrain>::hex(index)));
        reach = {std::max(reach.x, std::abs(at.x)), std::max(reach.y, std::abs(at.y))};
    }
    const float scale = std::min(place.width / (reach.x + kHexWidth), place.height / (reach.y + kHexWidth)) / 2;
    const auto spot = [&](Hex hex) { return gfx::centre(place) + project(hex) * scale; };
    const auto fill = [&](Hex hex, gfx::Color color) {
        batch.draw(hud.looks["hex/face"], {.at = spot(hex), .scale = both(scale), .tint = color});
    };
    for (const Hex hex : ground) fill(hex, plan_color(view, hex));
    for (const Hex hex : fit.to_build) fill(hex, gfx::rgb(0x58a8ff));
    for (std::size_t step = 1; step < fit.route.hexes.size(); ++step)
        batch.line(spot(fit.route.hexes[step - 1]), spot(fit.route.hexes[step]), 1.4F, kWishGold);
}

std::string without_outer_spaces(const std::string& text) {
    const std::size_t first = text.find_first_not_of(' ');
    return first == std::string::npos ? "" : text.substr(first, text.find_last_not_of(' ') - first + 1);
}

}  // namespace

std::vector<BlueprintLibrary::Entry> BlueprintLibrary::entries(const Hud& hud, const Sketch& sketch) const {
    const View& view = hud.view();
    std::vector<Entry> all;
    for (const pb::MapBlueprint& shipped : view.setting.map->blueprints()) {
        all.push_back({hud.words.name_or_id(fmt::format("blueprint.{}.name", shipped.id()), shipped.id()),
                       "blueprints.shipped", hexes_of(shipped)});
    }
    const pb::Progress progress = read_progress(context_->profile());
    for (const pb::Blueprint& kept : progress.blueprints()) {
        const std::optional<std::vector<Hex>> hexes = unpack_hexes(kept.hexes());
        if (hexes && kept.map() == view.setting.map->id())
            all.push_back({kept.name(), "blueprints.kept", *hexes, true});
    }
    const auto add_if_new = [&](Entry entry) {
        if (!entry.hexes.empty() && std::ranges::find(all, entry.hexes, &Entry::hexes) == all.end())
            all.push_back(std::move(entry));
    };
    if (!hud.battle.solo())
        add_if_new({player_name(hud, view.shared_blueprint.seat), "blueprints.shared", view.shared_blueprint.hexes});
    add_if_new({hud.words("blueprints.drawn"), "blueprints.unsaved", sketch.drawn()});
    add_if_new({hud.words("blueprints.built"), "blueprints.unsaved", blueprint_of(view)});
    return all;
}

int BlueprintLibrary::steps_with(const Board& board, const std::vector<Hex>& hexes) {
    const auto known = std::ranges::find_if(measured_, [&](const auto& each) { return each.first == hexes; });
    if (known != measured_.end()) return known->second;
    return measured_.emplace_back(hexes, fit_blueprint(board, hexes).route.steps()).second;
}

void BlueprintLibrary::request(const pb::ProgressRequest& request, const std::function<void()>& then) const {
    context_->session().ask_profile_change(std::string{kModeId}, request.SerializeAsString(),
                                           [context = context_, then](const Verdict& refusal) {
                                               if (refusal) return context->warn(*refusal);
                                               if (then) then();
                                           });
}

// The old one goes last, unless its place is needed for the new.
void BlueprintLibrary::rename(const std::string& map, const Entry& entry, const std::string& name) const {
    const pb::Progress progress = read_progress(context_->profile());
    pb::ProgressRequest first = save_blueprint_request(map, name, entry.hexes);
    pb::ProgressRequest second = delete_blueprint_request(map, entry.name);
    if (progress.blueprints_size() >= kMostBlueprints ||
        std::ranges::count(progress.blueprints(), map, &pb::Blueprint::map) >= kMostBlueprintsOnMap)
        first.Swap(&second);
    request(first, [context = context_, second] { BlueprintLibrary{*context}.request(second); });
}

void BlueprintLibrary::draw_list(const Hud& hud, Sketch& sketch, const gfx::Rect& rect, const std::vector<Entry>& all) {
    ui::Ui& ui = hud.ui;
    if (all.empty())
        return ui::centred_paragraph(ui, rect, hud.words("blueprints.none"), ui.body(16, gfx::Align::Centre));
    ui::list(ui, "blueprints.rows", rect, all.size(), 54, [&](std::size_t index, gfx::Rect row) {
        const Entry& entry = all[index];
        const ui::Tooltip texts{
            .title = entry.name,
            .text = hud.words("blueprints.figures",
                              {{"count", entry.hexes.size()}, {"steps", steps_with(hud.view(), entry.hexes)}}),
            .note = hud.layout.narrow ? "" : hud.words(entry.origin),
            .note_color = entry.kept ? kPineInk : kFadedInk};
        const bool chosen = choice_row(ui, fmt::format("blueprint.{}", index), gfx::inset(row, 3),
                                       hud.looks["icon/blueprint"], texts, entry.hexes == sketch.hexes());
        if (hud.layout.narrow) ui::tooltip(ui, {.text = hud.words(entry.origin)});
        if (!chosen) return;
        sketch.load(entry.hexes);
        name_ = entry.kept ? entry.name : "";
    });
}

void BlueprintLibrary::draw_keeping(const Hud& hud, const Sketch& sketch, gfx::Rect rest,
                                    const std::vector<Entry>& all) {
    ui::Ui& ui = hud.ui;
    const std::string& map = hud.view().setting.map->id();
    const bool entered =
        ui::text_field(ui, "blueprints.name", gfx::cut_top(rest, rest.height / 2 - 3, 6),
                       {.placeholder = hud.words("blueprints.name"), .most_letters = kLongestBlueprintName}, name_);
    const auto own =
        std::ranges::find_if(all, [&](const Entry& each) { return each.kept && each.hexes == sketch.hexes(); });
    const auto is_taken = [&](const std::string& name) {
        return std::ranges::any_of(all, [&](const Entry& each) { return each.kept && each.name == name; });
    };
    std::string name = without_outer_spaces(name_);
    if (own != all.end()) {
        const ui::Button renames{.label = hud.words("blueprints.rename"),
                                 .color = kLacquer,
                                 .enabled = is_blueprint_name(name) && !is_taken(name)};
        if (ui::button(ui, "blueprints.rename", gfx::cut_left(rest, rest.width * 0.56F, 6), renames) ||
            (entered && renames.enabled))
            rename(map, *own, name);
        if (ui::button(ui, "blueprints.delete", rest, {.label = hud.words("blueprints.delete"), .color = ui::kRed})) {
            doomed_ = own->name;
            replaces_ = false;
        }
        return;
    }
    const ui::Button keeps{
        .label = hud.words("blueprints.keep"), .color = ui::kGreen, .enabled = !sketch.hexes().empty()};
    if (!ui::button(ui, "blueprints.keep", rest, keeps) && !(entered && keeps.enabled)) return;
    // Nobody has to type a name.
    for (int number = 1; without_outer_spaces(name_).empty() && (name.empty() || is_taken(name)); ++number)
        name = hud.words("blueprints.numbered", {{"number", number}});
    name_ = name;
    replaces_ = is_taken(name);
    if (replaces_) doomed_ = name;
    if (!replaces_) request(save_blueprint_request(map, name, sketch.hexes()));
}

bool BlueprintLibrary::draw_ways_on(const Hud& hud, Hand& hand, gfx::Rect row) const {
    ui::Ui& ui = hud.ui;
    const std::vector<Hex>& hexes = hand.sketch.hexes();
    const float width = (row.width + 8) / (hud.battle.solo() ? 3.F : 4.F) - 8;
    const bool sketches = ui::button(ui, "blueprints.sketch", gfx::cut_left(row, width, 8),
                                     {.label = hud.words("blueprints.sketch"), .color = kVermilion});
    if (sketches) hand.tool = Tool::Sketch;
    if (ui::button(ui, "blueprints.clear", gfx::cut_left(row, width, 8),
                   {.label = hud.words("blueprints.clear"), .color = kLacquer, .enabled = !hexes.empty()}))
        hand.sketch.load({});
    const ui::Button shares{.label = hud.words("blueprints.share"),
                            .color = kLacquer,
                            .enabled = !hexes.empty() && hexes != hud.view().shared_blueprint.hexes};
    if (!hud.battle.solo() && ui::button(ui, "blueprints.share", gfx::cut_left(row, width, 8), shares))
        hud.battle.order(share_blueprint_command(hexes));
    const bool done =
        ui::button(ui, "blueprints.done", row, {.label = hud.words.dictionary()("common.done"), .color = kLacquer});
    if (done) hand.cancel();
    return !sketches && !done;
}

void BlueprintLibrary::ask_before_losing(const Hud& hud, const Sketch& sketch) {
    const std::optional<bool> answer =
        ask(hud, replaces_ ? "replace_blueprint" : "delete_blueprint", {{"name", doomed_}});
    if (!answer) return;
    const std::string& map = hud.view().setting.map->id();
    if (*answer)
        request(replaces_ ? save_blueprint_request(map, doomed_, sketch.hexes())
                          : delete_blueprint_request(map, doomed_));
    doomed_.clear();
}

bool BlueprintLibrary::draw(const Hud& hud, Hand& hand) {
    ui::Ui& ui = hud.ui;
    const std::vector<Entry> all = entries(hud, hand.sketch);
    bool stays = true;
    paper_dialog(ui, hud.looks, "blueprints", {860, 560}, hud.words("blueprints.title"), [&](gfx::Rect rest) {
        const bool closed = close_button(ui, "blueprints.close", rest);
        const float line = ui.compact() ? 30 : 38;
        const gfx::Rect ways = gfx::cut_bottom(rest, line + 2, 10);
        draw_list(hud, hand.sketch, gfx::cut_left(rest, rest.width * 0.48F, 12), all);
        // The editor's map is not one that a profile knows.
        if (!client::is_trial(hud.battle.link()))
            draw_keeping(hud, hand.sketch, gfx::cut_bottom(rest, 2 * line + 6, 4), all);
        const BlueprintFit& fit = hand.sketch.fit(hud.view());
        ui.set_skin(ui::Skin::Parchment);
        ui::label(ui, gfx::cut_bottom(rest, line - 6), hud.words.standing(hud.view(), fit),
                  ui.heading(ui.compact() ? 15 : 18));
        draw_plan(hud, rest, fit);
        stays = draw_ways_on(hud, hand, ways) && !closed;
    });
    if (!doomed_.empty()) ask_before_losing(hud, hand.sketch);
    return stays;
}

}  // namespace leyline::tanabata::front
