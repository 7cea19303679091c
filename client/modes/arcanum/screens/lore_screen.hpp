#pragma once

#include "client/modes/arcanum/screens/lore.hpp"
#include "client/modes/arcanum/screens/story.hpp"
#include "client/screens/context.hpp"

namespace leyline::arcanum::front {

// What the campaign and the Tome share: the profile, a bar along the top, and a cutscene that may cover them.
class LoreScreen : public client::Screen {
public:
    [[nodiscard]] std::string_view name() const final { return cutscene_ ? "arcanum.story" : page_name(); }
    void update(const client::FrameTime& time) final;
    void draw(ui::Ui& ui) final;

    void tell(const Story& story) { cutscene_.emplace(story); }

protected:
    explicit LoreScreen(client::Context& game);

    [[nodiscard]] virtual std::string_view page_name() const = 0;
    [[nodiscard]] virtual bool tells_new_stories() const { return false; }
    virtual void advance(const client::FrameTime& /*time*/) {}
    virtual void draw_page(ui::Ui& ui) = 0;

    // The way back and the essence. Returns the room between them.
    gfx::Rect draw_corners(ui::Ui& ui) const;
    static void draw_title(ui::Ui& ui, std::string_view title);

    [[nodiscard]] const pb::Content& content() const { return catalog->content(); }

    [[nodiscard]] Lore lore() const { return {context, *catalog, words, pictures, progress}; }

    client::Context& context;
    std::shared_ptr<const Catalog> catalog;
    Wording words;
    Pictures pictures;
    pb::Progress progress;

private:
    std::optional<Cutscene> cutscene_;
    pb::ProgressChange told_;  // the profile learns of these only when the server has answered
};

}  // namespace leyline::arcanum::front
