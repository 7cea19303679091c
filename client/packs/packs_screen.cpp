#include "client/packs/packs_screen.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "client/net/installed_packs.hpp"
#include "client/packs/file_picker.hpp"
#include "client/screens/current_server.hpp"
#include "client/together/titled_screen.hpp"
#include "shared/core/text.hpp"

namespace leyline::client {
namespace {

class PacksScreen final : public TitledScreen {
public:
    explicit PacksScreen(Context& context) : TitledScreen(context, "packs") { packs().read_again(); }

    void update(const FrameTime& time) override {
        TitledScreen::update(time);
        if (served_ == packs().content() || context().server.moving()) return;
        served_ = packs().content();
        context().server.follow_own_packs(then());
    }

private:
    using Entry = InstalledPacks::Entry;

    [[nodiscard]] InstalledPacks& packs() const { return context().packs; }

    void draw_contents(ui::Ui& ui, gfx::Rect inside) override {
        draw_foot(ui, gfx::cut_bottom(inside, ui.compact() ? 54 : 46, 8));
        const std::size_t count = packs().entries().size();
        const gfx::Rect rect = section(ui, inside, words()("packs.count", {{"count", count}}));
        if (count == 0) return draw_nothing(ui, rect, "packs.none");
        std::function<void()> change;
        ui::list(ui, "packs.list", rect, count, 58,
                 [&](std::size_t index, gfx::Rect row) { draw_row(ui, index, striped(ui, index, row), change); });
        if (to_remove_) ask_to_remove(ui, change);
        try {
            if (change) change();
        } catch (const std::runtime_error& error) {
            context().toasts.warn(words()("packs.not_saved", {{"detail", printable(error.what())}}));
        }
    }

    void draw_foot(ui::Ui& ui, gfx::Rect row) {
        const ui::Button install{.label = words()("packs.install"), .color = ui::kGreen, .icon = &ui.sprite("plus")};
        const gfx::Rect place = gfx::cut_right(row, ui.compact() ? 210 : 250, 12);
        if (ui::button(ui, "packs.install", gfx::around(gfx::centre(place), {place.width, 40}), install)) {
            const auto take = [&installed = packs()](const std::filesystem::path& file) { installed.install(file); };
            context().screens.push(make_file_picker(context(), {words()("packs.install"), ".zip", {}, take}));
        }
        ui::tooltip(ui, {.text = words()("packs.install_help"), .note = printable(packs().folder().string())});
        ui::centred_paragraph(ui, row, advice(), ui.body(ui.compact() ? 14 : 16));
    }

    [[nodiscard]] std::string advice() const {
        if (context().server.remote()) return words()("packs.remote");
        std::vector<std::string> unranked;
        for (const ClientMode* mode : context().modes) {
            if (packs().content()->changes.find(mode->id)->second != StockChanges::Rules) continue;
            unranked.push_back(mode->hub_card(context()).title);
        }
        if (unranked.empty()) return words()("packs.hint");
        return words()("packs.unranked", {{"modes", fmt::to_string(fmt::join(unranked, ", "))}});
    }

    // A change waits until the list has been drawn.
    void draw_row(ui::Ui& ui, std::size_t index, gfx::Rect row, std::function<void()>& change) {
        const Entry& entry = packs().entries()[index];
        const auto small_button = [&](const char* action, const char* icon, bool enabled) {
            const ui::RoundButton look{
                .icon = &ui.sprite(icon), .enabled = enabled, .second_press = ui::SecondPress::Never};
            const bool clicked = ui::round_button(ui, fmt::format("packs.{}.{}", action, index),
                                                  gfx::centre(gfx::cut_right(row, 36, 8)), 15, look);
            ui::tooltip(ui, {.text = words()(fmt::format("packs.{}", action))});
            return clicked;
        };
        if (small_button("remove", "close", packs().can_remove(index))) to_remove_ = index;
        if (small_button("later", "down", index + 1 < packs().entries().size())) {
            change = [this, index] { packs().swap_with_next(index); };
        }
        if (small_button("earlier", "up", index > 0)) change = [this, index] { packs().swap_with_next(index - 1); };

        bool on = entry.on;
        const gfx::Rect box = gfx::around(gfx::centre(gfx::cut_left(row, 32, 12)), {32, 32});
        if (ui::toggle(ui, fmt::format("packs.on.{}", index), box, "", on)) {
            change = [this, index, on] { packs().switch_pack(index, on); };
        }
        ui::label(ui, gfx::cut_top(row, 30), title_of(entry), ui.heading(19, gfx::Align::Left));
        const std::string problem = problem_of(entry);
        const std::string line = problem.empty() ? contents_of(*entry.pack) : problem;
        const gfx::Rect place = gfx::cut_top(row, 20);
        ui::label(ui, place, printable(line, static_cast<std::size_t>(place.width / 8)),
                  {gfx::Font::Body, 15, problem.empty() ? ui::kMuted : gfx::rgb(0xff9a86)});
        ui::hover_area(ui, fmt::format("packs.about.{}", index), place);
        ui::tooltip(ui, {.title = title_of(entry),
                         .text = entry.pack ? printable(entry.pack->manifest.description, 1000) : "",
                         .note = line});
    }

    [[nodiscard]] static std::string title_of(const Entry& entry) {
        if (!entry.pack) return printable(entry.path.filename().string(), 80);
        const Manifest& manifest = entry.pack->manifest;
        return printable(manifest.version.empty() ? manifest.name : manifest.name + ' ' + manifest.version, 80);
    }

    // The row says which pack it is, so the file is given by its path within.
    [[nodiscard]] static std::string problem_of(const Entry& entry) {
        const std::string own = (entry.path / "").string();
        return printable(entry.problem.substr(entry.problem.starts_with(own) ? own.size() : 0), 600);
    }

    [[nodiscard]] std::string contents_of(const Pack& pack) const {
        std::vector<std::string> parts;
        for (const ClientMode* mode : context().modes) {
            const std::string folder = fmt::format("{}/", mode->id);
            const auto first = pack.files.lower_bound(folder);
            if (first != pack.files.end() && first->first.starts_with(folder))
                parts.push_back(mode->hub_card(context()).title);
        }
        for (const auto& [code, entries] : pack.words) parts.push_back(ui::name_of_language(code));
        if (!pack.pictures.empty()) parts.push_back(words()("packs.pictures", {{"count", pack.pictures.size()}}));
        return fmt::to_string(fmt::join(parts, " · "));
    }

    void ask_to_remove(ui::Ui& ui, std::function<void()>& change) {
        const std::size_t index = *to_remove_;
        const auto answer = ui::confirm(ui, "packs.removal",
                                        {.title = title_of(packs().entries().at(index)),
                                         .text = words()("packs.removal"),
                                         .yes = words()("packs.remove"),
                                         .no = words()("common.cancel"),
                                         .dangerous = true});
        if (answer) to_remove_.reset();
        if (answer.value_or(false)) change = [this, index] { packs().remove(index); };
    }

    std::shared_ptr<const GameContent> served_ = context().packs.content();
    std::optional<std::size_t> to_remove_;
};

void install_sample_packs(InstalledPacks& packs) {
    const auto manifest = [](const char* id, const char* name) { return to_json_text({id, "1.0", name}); };
    packs.put("rich", {{"pack.json", manifest("rich", "A Rich Start")},
                       {"arcanum/gold.json", R"({"economy": {"starting_gold": 1000}})"}});
    packs.put("german", {{"pack.json", manifest("german", "Leyline auf Deutsch")},
                         {"locales/de.json", R"({"hub": {"play": "Spielen"}})"}});
    packs.put("broken", {{"pack.json", manifest("broken", "Half Done")}, {"arcanum/a.json", R"({"economy": 5})"}});
    packs.switch_pack(1, false);
}

}  // namespace

std::unique_ptr<Screen> make_packs_screen(Context& context) { return std::make_unique<PacksScreen>(context); }

std::vector<Scene> packs_scenes() {
    return {{"packs",
             [](Context& context) {
                 install_sample_packs(context.packs);
                 return make_packs_screen(context);
             }},
            {"packs-install", [](Context& context) {
                 install_sample_packs(context.packs);
                 return make_file_picker(context, {context.words("packs.install"), ".zip", context.packs.folder(),
                                                   [](const std::filesystem::path& /*file*/) {}});
             }}};
}

}  // namespace leyline::client
