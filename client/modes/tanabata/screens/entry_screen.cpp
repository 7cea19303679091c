#include "client/modes/tanabata/screens/entry_screen.hpp"

#include "client/defence/daily_board.hpp"
#include "client/modes/tanabata/hud/theme.hpp"
#include "client/modes/tanabata/screens/match_screen.hpp"
#include "client/modes/tanabata/screens/run_chooser.hpp"
#include "client/modes/tanabata/world/night.hpp"
#include "client/screens/saved_runs.hpp"
#include "shared/modes/tanabata/mode.hpp"
#include "shared/modes/tanabata/model/progress.hpp"
#include "shared/modes/tanabata/model/terms.hpp"

namespace leyline::tanabata::front {
namespace {

bool is_lesson(const pb::Content& content, const std::string& map) {
    const pb::Map* known = find_id(content.maps(), map);
    return known != nullptr && known->lesson();
}

// The lessons and the festival stand side by side over the daily challenge or, on a compact canvas, all three share one
// sheet under tabs.
struct EntryLayout {
    explicit EntryLayout(const ui::Ui& ui) {
        gfx::Rect rest = gfx::around(gfx::centre(ui.canvas()),
                                     ui::fitted(ui, ui.compact() ? gfx::Vec{720, 500} : gfx::Vec{940, 690}));
        if (ui.compact()) {
            title = gfx::cut_top(rest, 40, 2);
            ways_out = gfx::cut_bottom(rest, 30, 6);
            tabs = gfx::cut_top(rest, 28, 6);
            lessons = daily = rest;
        } else {
            if (rest.height > 640) gfx::cut_top(rest, 16);
            title = gfx::cut_top(rest, 62);
            motto = gfx::cut_top(rest, rest.height > 560 ? 26 : 0, 10);
            ways_out = gfx::inset(gfx::cut_bottom(rest, 40, 14), 60, 0);
            daily = gfx::cut_bottom(rest, 70, 14);
            lessons = gfx::cut_left(rest, 400, 18);
        }
        festival = rest;
        essence = gfx::around({gfx::right(title) - 50, gfx::centre(title).y + (ui.compact() ? 0.F : 34.F)}, {100, 30});
    }

    gfx::Rect title;
    gfx::Rect motto;
    gfx::Rect essence;
    gfx::Rect tabs;
    gfx::Rect lessons;
    gfx::Rect festival;
    gfx::Rect daily;
    gfx::Rect ways_out;
};

constexpr std::size_t kLessonsTab = 0;
constexpr std::size_t kFestivalTab = 1;
constexpr std::size_t kDailyTab = 2;

// So that the rows fill their list, as far as they still look like rows.
float choice_height(const gfx::Rect& list, std::size_t rows) {
    return std::clamp(list.height / static_cast<float>(std::max<std::size_t>(1, rows)), 50.F, 84.F);
}

class EntryScreen final : public client::Screen {
public:
    explicit EntryScreen(client::Context& context)
        : context_(&context),
          words_(context.words),
          looks_(context.assets),
          catalog_(catalog_of(*context.session().rules(kModeId))),
          chooser_(content()) {}

    void open(Chapter chapter) {
        reference_.emplace(catalog_, *chooser_.terms().map, chooser_.terms().difficulty->id(), chapter);
    }

    void stage(v1::Leaderboard daily) { staged_daily_ = std::move(daily); }

    void open(EntryPage page) {
        if (page == EntryPage::Boards) chooser_.open(pb::UNLOCK_KIND_MAP);
        if (page == EntryPage::Modifiers) chooser_.open(pb::UNLOCK_KIND_MODIFIER);
        if (page == EntryPage::Openings) chooser_.open(pb::UNLOCK_KIND_OPENING);
        if (page == EntryPage::Daily) tab_ = kDailyTab;
        page_ = page;
    }

    [[nodiscard]] std::string_view name() const override { return "tanabata.entry"; }

    void update(const client::FrameTime& time) override {
        context_->sounds.soundscape = {audio::Music::Festival, audio::Ambience::FestivalNight};
        if (&context_->screens.top() != this) return;
        daily_.update(*context_, time.now);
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
        const Festival festival{ui,        *context_, words_, looks_, context_->assets.sheet("tanabata"),
                                *catalog_, progress_};
        draw_sheets(festival, layout);
        draw_ways_out(ui, layout.ways_out);
        if (reference_ && reference_->draw(ui, looks_, words_)) reference_.reset();
        if (page_ == EntryPage::Achievements && !draw_achievements(festival)) page_.reset();
        if (page_ == EntryPage::Records && !draw_records(festival)) page_.reset();
        chooser_.draw_dialogs(festival);
        if (offering_lesson_) offer_lesson(ui);
    }

private:
    [[nodiscard]] const pb::Content& content() const { return catalog_->content(); }
    [[nodiscard]] const v1::SavedRun* saved() const { return context_->saved_run(kModeId); }
    [[nodiscard]] bool newcomer() const { return progress_.lessons().empty() && !has_played() && saved() == nullptr; }
    [[nodiscard]] bool has_played() const { return !progress_.records().empty() || !progress_.board_records().empty(); }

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
            if (std::abs(knot - 7) <= 1) continue;  // the title hangs there
            if (knot % 2 == 0) ui.batch().glow(pose.at + gfx::Vec{0, 20}, {52, 52}, gfx::faded(kLamplight, 0.55F));
            ui.batch().draw(knot % 2 != 0 ? looks_.numbered("wish", knot / 2)
                                          : looks_[knot % 4 == 0 ? "paper_lantern/white" : "paper_lantern/red"],
                            pose);
        }
    }

    void draw_title(ui::Ui& ui, const EntryLayout& layout) const {
        const float size = std::round(layout.title.height * 0.88F);
        ui::label(ui, layout.title, words_("title"),
                  {gfx::Font::Heading, size, gfx::rgb(0xffe8b0), gfx::Align::Centre, size / 20, gfx::rgb(0x7a1c20)});
        ui::icon_label(ui, layout.essence, &ui.sprite("essence"),
                       words_.number(static_cast<double>(context_->profile().essence())),
                       {gfx::Font::Number, 22, ui::kPaleGold, gfx::Align::Right, 1.5F});
        ui::hover_area(ui, "essence", layout.essence);
        ui::tooltip(ui, {.title = context_->words("hub.essence"), .text = words_("entry.essence_help")});
        if (layout.motto.height > 0)
            ui::label(ui, layout.motto, words_("entry.motto"),
                      {.size = 20, .align = gfx::Align::Centre, .outline = 1.5F});
    }

    void draw_sheets(const Festival& festival, const EntryLayout& layout) {
        ui::Ui& ui = festival.ui;
        const std::vector titles{words_("entry.lessons"),
                                 words_("entry.festival", {{"waves", last_wave(content(), *chooser_.terms().map)}}),
                                 words_("daily.title")};
        const auto sheet = [&](const gfx::Rect& place, std::size_t which) {
            gfx::Rect rest = paper_panel(ui, looks_, place);
            if (ui.compact()) return rest;
            ui::label(ui, gfx::cut_top(rest, 34), titles[which], ui.heading(25));
            ui::draw_divider(ui, gfx::cut_top(rest, 10, 4));
            return rest;
        };
        // Until the player chooses, it is the one with their next step.
        std::size_t tab =
            tab_.value_or(saved() == nullptr && next_lesson() != nullptr && !has_played() ? kLessonsTab : kFestivalTab);
        if (ui.compact() && ui::tabs(ui, "sheet", layout.tabs, titles, tab)) tab_ = tab;
        if (!ui.compact() || tab == kLessonsTab) draw_lessons(ui, sheet(layout.lessons, kLessonsTab));
        if (!ui.compact() || tab == kFestivalTab) draw_runs(festival, sheet(layout.festival, kFestivalTab));
        if (!ui.compact() || tab == kDailyTab) offer_daily(festival, layout.daily);
    }

    void offer_daily(const Festival& festival, const gfx::Rect& place) {
        const v1::Leaderboard* board = staged_daily_ ? &*staged_daily_ : daily_.board();
        std::vector<const v1::SavedRun*> begun;
        if (board != nullptr) {
            begun = client::saved_runs(*context_, {.mode = std::string{kModeId},
                                                   .kind = v1::SavedRun::KIND_DAILY,
                                                   .day = client::day_of_challenge(*board)});
        }
        if (!draw_daily(festival, place, board, !begun.empty(), !busy_)) return;
        if (!begun.empty()) return client::continue_run(*context_, *begun.front(), open_battle());
        v1::MatchOptions options = client::options_for(kModeId);
        options.set_daily(true);
        start(options);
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
                     if (choice_row(ui, "lesson." + id, gfx::inset(row, 3, row.height / 20),
                                    looks_.picture(*lessons[index]), texts, next))
                         start(client::options_for(kModeId, id));
                 });
    }

    void draw_runs(const Festival& festival, gfx::Rect rest) {
        ui::Ui& ui = festival.ui;
        gfx::Rect buttons = gfx::inset(gfx::cut_bottom(rest, ui.compact() ? 36 : 50), 2, ui.compact() ? 2 : 3);
        if (saved() != nullptr) {
            const client::RunWords about = client::describe_saved_run(*context_, *saved());
            ui::label(ui, gfx::cut_bottom(rest, ui.compact() ? 19 : 24), about.kind + " · " + about.progress,
                      ui.body(15, gfx::Align::Centre));
            if (!ui.compact()) ui::draw_divider(ui, gfx::cut_bottom(rest, 12));
        } else if (rest.height > 290) {
            ui::centred_paragraph(ui, gfx::cut_bottom(rest, 50),
                                  words_("entry.summary", {{"placements", placements_of(content(), chooser_.terms())},
                                                           {"keeps", content().rounds().keeps()}}),
                                  ui.body(16, gfx::Align::Centre));
        }
        chooser_.draw(festival, rest);
        if (saved() != nullptr) draw_saved_run(ui, buttons, *saved());
        const ui::Button fresh{.label = words_("entry.new_run"),
                               .color = saved() != nullptr || newcomer() ? kLacquer : kVermilion,
                               .enabled = !busy_};
        if (ui::button(ui, "new_run", buttons, fresh)) {
            offering_lesson_ = newcomer() && next_lesson() != nullptr;
            if (!offering_lesson_) start(chooser_.options());
        }
    }

    // Cuts its buttons from the row.
    void draw_saved_run(ui::Ui& ui, gfx::Rect& row, const v1::SavedRun& run) {
        const float width = row.width;
        const gfx::Rect go_on = gfx::cut_left(row, width * 0.3F, 8);
        client::draw_saved_runs_button(ui, *context_, gfx::cut_left(row, width * 0.37F, 8),
                                       {.mode = std::string{kModeId}}, kLacquer);
        if (ui::button(ui, "continue", go_on,
                       {.label = words_("entry.continue"), .color = kVermilion, .enabled = !busy_}))
            client::continue_run(*context_, run, open_battle());
    }

    void draw_ways_out(ui::Ui& ui, gfx::Rect row) {
        const float width = (row.width + 10) / 4 - 10;
        const auto offer = [&](const char* id, const std::string& label, const gfx::Sprite& icon,
                               ui::Key key = ui::Key::Unknown) {
            return ui::button(ui, id, gfx::cut_left(row, width, 10),
                              {.label = label, .color = kLacquer, .icon = &icon, .hotkey = key});
        };
        if (offer("back", context_->words("common.back"), ui.sprite("back"), ui::Key::Escape)) context_->screens.pop();
        if (offer("achievements", words_("entry.achievements"), ui.sprite("star"))) open(EntryPage::Achievements);
        if (offer("records", words_("entry.records"), looks_["icon/swords"])) open(EntryPage::Records);
        if (offer("reference", words_("reference.title"), looks_["icon/scroll"])) open(Chapter::Rules);
    }

    void start(const v1::MatchOptions& options) {
        if (!busy_) client::start_run(*context_, options, kind_of_run(content(), options), open_battle());
    }

    void offer_lesson(ui::Ui& ui) {
        const std::optional<bool> learn = ui::confirm(
            ui, "learn",
            {words_("ask.learn.title"), words_("ask.learn.text"), words_("ask.learn.yes"), words_("ask.learn.no")});
        offering_lesson_ = !learn;
        if (learn == true) start(client::options_for(kModeId, next_lesson()->id()));
        if (learn == false) start(chooser_.options());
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
    RunChooser chooser_;
    client::DailyBoard daily_{kModeId};
    std::optional<v1::Leaderboard> staged_daily_;
    std::optional<EntryPage> page_;
    pb::Progress progress_;
    Fireworks fireworks_{looks_};
    std::optional<Reference> reference_;
    std::optional<std::size_t> tab_;
    float time_ = 0;
    bool offering_lesson_ = false;
    bool busy_ = false;
};

}  // namespace

std::unique_ptr<client::Screen> make_entry_screen(client::Context& context) {
    return std::make_unique<EntryScreen>(context);
}

std::unique_ptr<client::Screen> make_entry_screen(client::Context& context, Chapter chapter) {
    auto screen = std::make_unique<EntryScreen>(context);
    screen->open(chapter);
    return screen;
}

std::unique_ptr<client::Screen> make_entry_screen(client::Context& context, EntryPage page, v1::Leaderboard daily) {
    auto screen = std::make_unique<EntryScreen>(context);
    screen->stage(std::move(daily));
    screen->open(page);
    return screen;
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
