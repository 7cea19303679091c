// A Session's requests about the player's own account, and about other players' conduct.
#include "client/net/session.hpp"

namespace leyline::client {
namespace {

constexpr std::size_t kLargestExport = 256 << 20;

}  // namespace

void Session::change_password(const std::string& old_password, const std::string& new_password, OnReply on_reply) {
    request(std::move(on_reply), [&](v1::ClientMessage& message) {
        message.mutable_change_password()->set_old_password(old_password);
        message.mutable_change_password()->set_new_password(new_password);
    });
}

void Session::export_account(OnReply on_reply) { fetch_export_from(0, std::move(on_reply)); }

void Session::fetch_export_from(std::size_t offset, OnReply on_reply) {
    const auto go_on = [this, offset, on_reply = std::move(on_reply)](const Verdict& refusal) {
        if (refusal) return on_reply(refusal);
        const v1::ExportPart got = std::exchange(export_part_, {});
        if (offset == 0) export_.clear();
        if (got.part().empty() || got.size() > kLargestExport || export_.size() != offset) {
            return on_reply(reject(v1::Rejection::MALFORMED_MESSAGE, "the parts of the export do not add up"));
        }
        export_ += got.part();
        if (export_.size() >= got.size()) return on_reply(std::nullopt);
        fetch_export_from(export_.size(), on_reply);
    };
    request(go_on, [&](v1::ClientMessage& message) {
        message.mutable_export_account()->set_offset(static_cast<std::uint32_t>(offset));
    });
}

void Session::delete_account(const std::string& password, OnReply on_reply) {
    request(std::move(on_reply),
            [&](v1::ClientMessage& message) { message.mutable_delete_account()->set_password(password); });
}

void Session::report_player(const v1::ReportPlayer& report, OnReply on_reply) {
    request(std::move(on_reply), [&](v1::ClientMessage& message) { *message.mutable_report_player() = report; });
}

void Session::fetch_reports(OnReply on_reply) {
    request(std::move(on_reply), [&](v1::ClientMessage& message) { message.mutable_get_reports(); });
}

void Session::moderate(const v1::Moderate& order, OnReply on_reply) {
    request(std::move(on_reply), [&](v1::ClientMessage& message) { *message.mutable_moderate() = order; });
}

}  // namespace leyline::client
