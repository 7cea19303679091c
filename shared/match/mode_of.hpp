#pragma once

#include "shared/match/mode.hpp"

namespace leyline {

// The Mode of these Rules and messages. Its methods say what each part of the description means.
template <typename ItsRules, typename Content, typename Command>
class ModeOf final : public Mode {
public:
    struct Description {
        std::string_view id;
        std::uint32_t rules_version = 0;
        std::uint32_t max_players = 1;
        bool has_daily_challenge = false;
        bool follows_real_time = false;
        std::span<const EmbeddedFile> stock_content;
        void (*validate)(const Content&) = nullptr;
        std::vector<ContentError> (*idle_parts)(const Content&) = nullptr;
        void (*derive_figures)(Figures&) = [](Figures& /*totals*/) {};
    };

    explicit ModeOf(const Description& description) : its_(description) {}

    [[nodiscard]] std::string_view id() const override { return its_.id; }
    [[nodiscard]] std::uint32_t rules_version() const override { return its_.rules_version; }
    [[nodiscard]] std::uint32_t max_players() const override { return its_.max_players; }
    [[nodiscard]] bool has_daily_challenge() const override { return its_.has_daily_challenge; }
    [[nodiscard]] bool follows_real_time() const override { return its_.follows_real_time; }
    [[nodiscard]] std::span<const EmbeddedFile> stock_content() const override { return its_.stock_content; }
    void derive_figures(Figures& totals) const override { its_.derive_figures(totals); }

    [[nodiscard]] std::unique_ptr<google::protobuf::Message> blank_content() const override {
        return std::make_unique<Content>();
    }

    [[nodiscard]] std::string understood_part(const std::string& command) const override {
        return without_unknown_fields<Command>(command);
    }

    [[nodiscard]] std::shared_ptr<const Rules> bind(const google::protobuf::Message& message) const override {
        const auto& content = dynamic_cast<const Content&>(message);
        its_.validate(content);
        return std::make_shared<ItsRules>(content);
    }

    [[nodiscard]] std::vector<ContentError> idle_parts(const google::protobuf::Message& content) const override {
        return its_.idle_parts(dynamic_cast<const Content&>(content));
    }

private:
    Description its_;
};

}  // namespace leyline
