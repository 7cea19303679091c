#include "client/modes/tanabata/screens/entry_screen.hpp"

#include "client/modes/tanabata/hud/theme.hpp"
#include "client/modes/tanabata/screens/match_screen.hpp"
#include "client/modes/tanabata/world/night.hpp"
#include "client/screens/saved_runs.hpp"
#include "shared/modes/tanabata/mode.hpp"
#include "shared/modes/tanabata/model/progress.hpp"

namespace leyline::tanabata::front {
namespace {

bool is_lesson(const pb::Content& content, const std::string& map) {
    const pb::Map* known = find_id(content.maps(), map);
    return known != nullptr && known->lesson();
}

// The lessons and the festival stand side by side or, on a compact canvas, share one sheet under tabs.
struct EntryLayout {
    explicit EntryLayout(const ui::Ui& ui) {
        gfx::Rect rest = gfx::around(gfx::centre(ui.canvas()),
                                     ui::fitted(ui, ui.compact() ? gfx::Vec{720, 500} : gfx::Vec{860, 650}));
        if (ui.compact()) {
            title = gfx::cut_top(rest, 44, 4);
            back = gfx::inset(gfx::cut_left(title, 160), 0, 6);
            reference = gfx::inset(gfx::cut_right(title, 160), 0, 6);
            tabs = gfx::cut_top(rest, 30, 8);
            lessons = rest;
        } else {
            gfx::Rect head = gfx::cut_top(rest, 140);
            gfx::cut_top(head, 24);
            title = gfx::cut_top(head, 68);
            motto = gfx::cut_top(head, 28);
            reference = gfx::inset(gfx::cut_bottom(rest, 42, 20), 210, 0);
            back = gfx::cut_left(reference, reference.width / 2 - 12, 24);
            lessons = gfx::cut_left(rest, 418, 24);
        }
        festival = rest;
    }

    gfx::Rect title;
    gfx::Rect motto;
    gfx::Rect tabs;
    gfx::Rect lessons;
    gfx::Rect festival;
    gfx::Rect back;
    gfx::Rect reference;
};

// So that the rows fill their list, as far as they still look like rows.
float choice_height(const gfx::Rect& list, std::size_t rows) {
    return std::clamp(list.height / static_cast<float>(std::max<std::size_t>(1, rows)), 50.F, 84.F);
}

class EntryScreen final : public client::Screen {
public:
    EntryScreen(client::Context& context, std::optional<Chapter> chapter)
        : context_(&context),
          words_(context.words),
          looks_(context.assets),
          catalog_(catalog_of(*context.session().rules(kModeId))),
          maps_(offered_maps(content())),
          map_(maps_.front()),
          difficulty_(content().default_difficulty()) {
        if (chapter) reference_.emplace(catalog_, *map_, difficulty_, *chapter);
    }

    [[nodiscard]] std::string_view name() const override { return "tanabata.entry"; }

    void update(const client::FrameTime& time) override {
        context_->sounds.soundscape = {audio::Music::Festival, audio::Ambience::FestivalNight};
        if (&context_->screens.top() != this) return;
        time_ += time.seconds;
        if (std::fmod(time_, 2.5F) < time.seconds) fireworks_.launch(1);
        fireworks_.update(time.seconds);
    }

    void draw(ui::Ui& ui) override {
        progress_ = read_progress(context_->profile());
        draw_night(ui.batch(), looks_);
        if (ui.motion()) fireworks_.draw(ui.batch());
        const EntryLayout layout{ui};
        if (!ui.compact()) draw_garland(ui);
        draw_title(ui, layout);
        draw_sheets(ui, layout);
        draw_ways_out(ui, layout);
        if (reference_ && reference_->draw(ui, looks_, words_)) reference_.reset();
        if (choosing_map_) draw_map_list(ui);
        if (offering_lesson_) offer_lesson(ui);
    }

private:
    [[nodiscard]] const pb::Content& content() const { return catalog_->content(); }
    [[nodiscard]] const v1::SavedRun* saved() const { return context_->saved_run(kModeId); }
    [[nodiscard]] bool newcomer() const {
        return progress_.lessons().empty() && progress_.records().empty() && saved() == nullptr;
    }

    [[nodiscard]] const pb::Map* next_lesson() const {
        const auto found = std::ranges::find_if(
            content().maps(), [&](const pb::Map& map) { return map.lesson() && !has_finished(progress_, map.id()); });
        return found != content().maps().end() ? &*found : nullptr;
    }

    void draw_garland(ui::Ui& ui) const {
        const gfx::Rect canvas = ui.canvas();
        std::vector<gfx::Vec> cord;
        for (int knot = 0; knot <= 14; ++knot) {
            const float share = static_cast<float>(knot) / 14;
            cord.emplace_back(canvas.width * share, -2 + 46 * std::abs(std::sin(share * gfx::kTau)));
        }
        ui.batch().polyline(cord, 1.5F, gfx::rgb(0x8a7060));
        for (int knot = 1; knot < 14; ++knot) {
            const gfx::Pose pose{.at = cord[knot],
                                 .scale = {1.5F, 1.5F},
                                 .degrees = 5 * std::sin(time_ * 1.4F + static_cast<float>(knot))};
            if (knot % 2 == 0) ui.batch().glow(pose.at + gfx::Vec{0, 20}, {52, 52}, gfx::faded(kLamplight, 0.55F));
            if (knot != 7)
                ui.batch().draw(knot % 2 != 0 ? looks_.numbered("wish", knot / 2)
                                              : looks_[knot % 4 == 0 ? "paper_lantern/white" : "paper_lantern/red"],
                                pose);
        }
    }

    void draw_title(ui::Ui& ui, const EntryLayout& layout) const {
        const float size = std::round(layout.title.height * 0.88F);
        ui::label(ui, layout.title, words_("title"),
                  {gfx::Font::Heading, size, gfx::rgb(0xffe8b0), gfx::Align::Centre, size / 20, gfx::rgb(0x7a1c20)});
        if (layout.motto.height > 0)
            ui::label(ui, layout.motto, words_("entry.motto"),
                      {.size = 20, .align = gfx::Align::Centre, .outline = 1.5F});
    }

    void draw_sheets(ui::Ui& ui, const EntryLayout& layout) {
        constexpr std::size_t kLessons = 0;
        constexpr std::size_t kFestival = 1;
        const std::vector titles{words_("entry.lessons"),
                                 words_("entry.festival", {{"waves", last_wave(content(), *map_)}})};
        const auto sheet = [&](const gfx::Rect& place, std::size_t which) {
            gfx::Rect rest = paper_panel(ui, looks_, place);
            if (ui.compact()) return rest;
            ui::label(ui, gfx::cut_top(rest, 38), titles[which], ui.heading(25));
            ui::draw_divider(ui, gfx::cut_top(rest, 10, 6));
            return rest;
        };
        // Until the player chooses, it is the one with their next step.
        std::size_t tab = tab_.value_or(
            saved() == nullptr && next_lesson() != nullptr && progress_.records().empty() ? kLessons : kFestival);
        if (ui.compact() && ui::tabs(ui, "sheet", layout.tabs, titles, tab)) tab_ = tab;
        if (!ui.compact() || tab == kLessons) draw_lessons(ui, sheet(layout.lessons, kLessons));
        if (!ui.compact() || tab == kFestival) draw_runs(ui, sheet(layout.festival, kFestival));
    }

    // A row with a picture, a name and a line under it. Returns whether it was clicked.
    static bool draw_choice(ui::Ui& ui, const std::string& id, gfx::Rect rest, const gfx::Sprite& picture,
                            const ui::Tooltip& row, bool chosen) {
        const ui::Response response = ui.interact(id, rest);
        ui.batch().fill(rest,
                        gfx::faded(chosen ? kWishGold : kFadedInk, (chosen ? 0.45F : 0.1F) + 0.14F * response.glow));
        if (chosen) ui::nine_slice(ui.batch(), ui.sprite("plate_rim"), rest);
        rest = gfx::inset(rest, 8, rest.height / 14);
        draw_portrait(ui, gfx::cut_left(rest, std::min(rest.height, 57.F), 10), picture);
        rest = gfx::around(gfx::centre(rest), {rest.width, std::min(rest.height, 54.F)});
        gfx::Rect top = gfx::cut_top(rest, rest.height * 0.54F);
        if (!row.note.empty())
            ui::label(ui, gfx::cut_right(top, 130), row.note,
                      in_color(ui.heading(15, gfx::Align::Right), row.note_color));
        ui::label(ui, top, row.title, ui.heading(20, gfx::Align::Left));
        ui::label(ui, rest, row.text, ui.body(15));
        return response.clicked;
    }

    [[nodiscard]] std::string lesson_note(const pb::Map& lesson, bool first) const {
        if (!client::saved_runs(*context_, {.mode = std::string{kModeId}, .map = lesson.id()}).empty())
            return words_("entry.begun");
        if (has_finished(progress_, lesson.id())) return words_("entry.done");
        return &lesson == next_lesson() ? words_(first ? "entry.start_here" : "entry.next") : "";
    }

    void draw_lessons(ui::Ui& ui, const gfx::Rect& rest) {
        std::vector<const pb::Map*> lessons;
        for (const pb::Map& map : content().maps()) {
            if (map.lesson()) lessons.push_back(&map);
        }
        ui::list(ui, "lessons", rest, lessons.size(), choice_height(rest, lessons.size()),
                 [&](std::size_t index, gfx::Rect row) {
                     const std::string& id = lessons[index]->id();
                     const bool next = lessons[index] == next_lesson();
                     const bool done = has_finished(progress_, id);
                     const ui::Tooltip texts{.title = words_.name("lesson", id),
                                             .text = words_.about("lesson_help", id),
                                             .note = lesson_note(*lessons[index], index == 0),
                                             .note_color = done ? kPineInk : ui::kDeepRed};
                     if (draw_choice(ui, "lesson." + id, gfx::inset(row, 3, row.height / 20),
                                     looks_.picture(*lessons[index]), texts, next))
                         start(id, "");
                 });
    }

    void draw_map_list(ui::Ui& ui) {
        constexpr float kRowHeight = 66;
        const gfx::Vec size{620, std::min(600.F, 90 + kRowHeight * static_cast<float>(maps_.size()))};
        paper_dialog(ui, looks_, "maps", size, words_("entry.maps"), [&](gfx::Rect rest) {
            if (close_button(ui, "maps.close", rest)) choosing_map_ = false;
            ui::list(ui, "maps.rows", rest, maps_.size(), kRowHeight, [&](std::size_t index, gfx::Rect row) {
                const pb::Map& map = *maps_[index];
                const ui::Tooltip texts{.title = words_.name(map),
                                        .text = words_.about("map_help", map.id()),
                                        .note = words_("entry.waves", {{"waves", last_wave(content(), map)}}),
                                        .note_color = kFadedInk};
                if (!draw_choice(ui, "map." + map.id(), gfx::inset(row, 3), looks_.picture(map), texts, &map == map_))
                    return;
                map_ = &map;
                choosing_map_ = false;
            });
        });
    }

    void draw_runs(ui::Ui& ui, gfx::Rect rest) {
        gfx::Rect buttons = gfx::inset(
            ui.compact() ? gfx::cut_right(rest, 210, 6) : gfx::cut_bottom(rest, saved() != nullptr ? 172 : 150), 4, 6);
        if (maps_.size() > 1) {
            const ui::Button look{.label = words_("entry.map", {{"map", words_.name(*map_)}}), .color = kLacquer};
            if (ui::button(ui, "map", gfx::inset(gfx::cut_top(rest, 40, 2), 4, 3), look)) choosing_map_ = true;
        }
        ui::list(ui, "difficulties", rest, content().difficulties_size(),
                 choice_height(rest, content().difficulties_size()), [&](std::size_t index, gfx::Rect row) {
                     const pb::Difficulty& each = content().difficulties(static_cast<int>(index));
                     const pb::Record best =
                         keeps_records(content(), *map_) ? record_of(progress_, each.id()) : pb::Record{};
                     const ui::Tooltip texts{
                         .title = words_.name("difficulty", each.id()),
                         .text = words_("entry.terms",
                                        {{"health", each.health_multiplier()}, {"essence", each.essence_multiplier()}}),
                         .note = best.won()         ? words_("entry.won")
                                 : best.waves() > 0 ? words_("entry.best", {{"waves", best.waves()}})
                                                    : "",
                         .note_color = kPineInk};
                     const gfx::Sprite& picture = looks_.picture(each);
                     if (draw_choice(ui, "difficulty." + each.id(), gfx::inset(row, 3, row.height / 20), picture, texts,
                                     each.id() == difficulty_))
                         difficulty_ = each.id();
                 });
        const ui::Button fresh{.label = words_("entry.new_run"),
                               .color = saved() != nullptr || newcomer() ? kLacquer : kVermilion,
                               .enabled = !busy_};
        if (ui::button(ui, "new_run", gfx::cut_bottom(buttons, 48, 10), fresh)) {
            offering_lesson_ = newcomer() && next_lesson() != nullptr;
            if (!offering_lesson_) start(map_->id(), difficulty_);
        }
        if (saved() == nullptr) {
            ui::centred_paragraph(ui, gfx::inset(buttons, 4, 2),
                                  words_("entry.summary", {{"placements", content().rounds().placements()},
                                                           {"keeps", content().rounds().keeps()}}),
                                  ui.body(16, gfx::Align::Centre));
            return;
        }
        draw_saved_run(ui, buttons, *saved());
    }

    void draw_saved_run(ui::Ui& ui, gfx::Rect rest, const v1::SavedRun& run) {
        gfx::Rect row = gfx::cut_bottom(rest, ui.compact() ? 86 : 48, 2);
        const gfx::Rect all = ui.compact() ? gfx::cut_bottom(row, 34, 8) : gfx::cut_right(row, row.width * 0.46F, 8);
        const client::RunWords about = client::describe_saved_run(*context_, run);
        ui::centred_paragraph(ui, rest, about.kind + '\n' + about.progress, ui.body(16, gfx::Align::Centre));
        if (ui::button(ui, "continue", row,
                       {.label = words_("entry.continue"), .color = kVermilion, .enabled = !busy_}))
            client::continue_run(*context_, run, open_battle());
        client::draw_saved_runs_button(ui, *context_, all, {.mode = std::string{kModeId}}, kLacquer);
    }

    void draw_ways_out(ui::Ui& ui, const EntryLayout& layout) {
        const ui::Button back{.label = context_->words("common.back"),
                              .color = kLacquer,
                              .icon = &ui.sprite("back"),
                              .hotkey = ui::Key::Escape};
        if (ui::button(ui, "back", layout.back, back)) context_->screens.pop();
        if (ui::button(ui, "reference", layout.reference,
                       {.label = words_("reference.title"), .color = kLacquer, .icon = &looks_["icon/scroll"]})) {
            reference_.emplace(catalog_, *map_, difficulty_);
        }
    }

    void start(const std::string& map, const std::string& difficulty) {
        const v1::MatchOptions options = client::options_for(kModeId, map, difficulty);
        if (!busy_) client::start_run(*context_, options, kind_of_run(content(), options), open_battle());
    }

    void offer_lesson(ui::Ui& ui) {
        const std::optional<bool> learn = ui::confirm(
            ui, "learn",
            {words_("ask.learn.title"), words_("ask.learn.text"), words_("ask.learn.yes"), words_("ask.learn.no")});
        offering_lesson_ = !learn;
        if (learn == true) start(next_lesson()->id(), "");
        if (learn == false) start(map_->id(), difficulty_);
    }

    client::OnEntry open_battle() {
        busy_ = true;
        return guarded([this](bool entered) {
            busy_ = false;
            if (entered) context_->screens.push(make_match_screen(*context_, context_->session().match()));
        });
    }

    client::Context* context_;
    Wording words_;
    Looks looks_;
    std::shared_ptr<const Catalog> catalog_;
    std::vector<const pb::Map*> maps_;
    const pb::Map* map_;
    std::string difficulty_;
    pb::Progress progress_;
    Fireworks fireworks_{looks_};
    std::optional<Reference> reference_;
    std::optional<std::size_t> tab_;
    float time_ = 0;
    bool choosing_map_ = false;
    bool offering_lesson_ = false;
    bool busy_ = false;
};

}  // namespace

std::unique_ptr<client::Screen> make_entry_screen(client::Context& context) {
    return std::make_unique<EntryScreen>(context, std::nullopt);
}

std::unique_ptr<client::Screen> make_entry_screen(client::Context& context, Chapter chapter) {
    return std::make_unique<EntryScreen>(context, chapter);
}

v1::SavedRun::Kind kind_of_run(const pb::Content& content, const v1::MatchOptions& options) {
    if (options.daily()) return v1::SavedRun::KIND_DAILY;
    return is_lesson(content, options.map()) ? v1::SavedRun::KIND_LESSON : v1::SavedRun::KIND_SOLO;
}

std::string describe_run(const Wording& words, const pb::Content& content, const v1::SavedRun& run) {
    if (is_lesson(content, run.map()))
        return words("entry.saved_lesson", {{"lesson", words.name("lesson", run.map())}});
    return words("entry.saved_run", {{"difficulty", name_place(words, content, run.map(), run.difficulty())},
                                     {"wave", std::max(1U, run.wave())}});
}

std::string name_place(const Wording& words, const pb::Content& content, const std::string& map,
                       const std::string& difficulty) {
    if (is_lesson(content, map) || words.has("lesson." + map)) return words.name("lesson", map);
    std::string terms = words.name("difficulty", difficulty.empty() ? content.default_difficulty() : difficulty);
    if (map.empty() || (!content.maps().empty() && map == content.maps(0).id())) return terms;
    return words("entry.place", {{"map", words.name("map", map)}, {"difficulty", terms}});
}

}  // namespace leyline::tanabata::front
