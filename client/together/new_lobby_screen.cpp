#include <fmt/format.h>

#include "client/together/screens.hpp"
#include "client/together/titled_screen.hpp"

namespace leyline::client {
namespace {

class NewLobbyScreen final : public TitledScreen {
public:
    explicit NewLobbyScreen(Context& context) : TitledScreen(context, "new_lobby") {}

private:
    void draw_contents(ui::Ui& ui, gfx::Rect inside) override {
        if (modes_.empty()) return;
        if (ui::tabs(ui, "new_lobby.mode", tab_row(ui, inside), titles_of(context(), modes_), mode_)) offer_ = 0;
        const ClientMode& mode = *modes_[mode_];
        const ModeDescription description = mode.describe(context());
        gfx::Rect side = gfx::cut_right(inside, std::min(340.F, inside.width * 0.43F), ui.compact() ? 12 : 18);

        const gfx::Rect offers = section(ui, inside, words()("new_lobby.what"));
        ui::list(ui, "new_lobby.offers", offers, description.offers.size(), 42, [&](std::size_t index, gfx::Rect row) {
            if (choice(ui, fmt::format("new_lobby.offer.{}", index), gfx::inset(row, 6, 4),
                       description.offers[index].title, index == offer_))
                offer_ = index;
        });

        ui.set_skin(ui::Skin::Parchment);
        if (const gfx::Sprite* picture = mode.hub_card(context()).picture) draw_picture(ui, side, *picture);
        const std::uint32_t most = context().session().rules(mode.id)->mode().max_players();
        if (most > 1) draw_party_size(ui, side, most);
        ui::toggle(ui, "new_lobby.listed", gfx::cut_top(side, 34, 6), words()("new_lobby.listed"), listed_);

        const ui::Button go{.label = words()("new_lobby.go"),
                            .color = ui::kGreen,
                            .enabled = !waiting() && offer_ < description.offers.size()};
        if (ui::button(ui, "new_lobby.go", gfx::cut_bottom(side, 44, 8), go))
            create(description.offers[offer_].options);
        const std::string hint = words()(listed_ ? "new_lobby.hint_listed" : "new_lobby.hint_private");
        ui::paragraph(ui, side, most > 1 ? hint : words()("new_lobby.hint_alone") + ' ' + hint, ui.body(16));
    }

    // In whatever height the form leaves.
    static void draw_picture(ui::Ui& ui, gfx::Rect& side, const gfx::Sprite& picture) {
        constexpr float kFormHeight = 230;
        const float whole = side.width * picture.box.height / picture.box.width;
        const float height = std::min(whole, side.height - kFormHeight);
        if (height < whole / 2) return;
        const gfx::Rect window = gfx::cut_top(side, height, 14);
        ui.batch().stretch(picture.part(gfx::around({0.5F, 0.5F}, {1, height / whole})), window);
        ui::nine_slice(ui.batch(), ui.sprite("plate_rim"), gfx::inset(window, -1));
    }

    void draw_party_size(ui::Ui& ui, gfx::Rect& side, std::uint32_t most) {
        std::vector<std::string> sizes;
        for (std::uint32_t size = 1; size <= most; ++size) sizes.push_back(std::to_string(size));
        gfx::Rect row = gfx::cut_top(side, 34, 10);
        ui::label(ui, gfx::cut_left(row, row.width * 0.32F), words()("new_lobby.seats"), ui.body(18));
        partners_ = std::min<std::size_t>(partners_, most - 1);
        ui::tabs(ui, "new_lobby.seats", row, sizes, partners_);
    }

    void create(const v1::MatchOptions& options) {
        v1::CreateLobby lobby;
        *lobby.mutable_options() = options;
        lobby.set_listed(listed_);
        lobby.set_max_players(static_cast<std::uint32_t>(partners_ + 1));
        context().session().create_lobby(lobby,
                                         then([this] { context().screens.replace(make_lobby_screen(context())); }));
    }

    std::vector<const ClientMode*> modes_ = context().offered_modes();
    std::size_t mode_ = 0;
    std::size_t offer_ = 0;
    std::size_t partners_ = 3;
    bool listed_ = true;
};

}  // namespace

std::unique_ptr<Screen> make_new_lobby_screen(Context& context) { return std::make_unique<NewLobbyScreen>(context); }

}  // namespace leyline::client
