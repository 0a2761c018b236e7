//! What can be wrong with a whole file.

use std::io;

use sheetbake_types::message;

use crate::{Code, diagnostic::Fault};

pub(crate) fn unreadable(cause: io::Error) -> Fault {
    match cause.kind() {
        io::ErrorKind::NotFound => {
            Fault::new(Code::UnreadableFile, message!("this does not exist", "找不到這個路徑"))
        }
        _ => Fault::new(
            Code::UnreadableFile,
            message!("this cannot be read: {cause}", "無法讀取：{cause}"),
        )
        .with_help(message!(
            "if another program has it open, close it there",
            "如果其他程式正開著它，請先關閉"
        )),
    }
}

pub(super) fn empty() -> Fault {
    Fault::new(Code::EmptyFile, message!("the file is empty", "檔案是空的"))
        .with_help(message!("save or export it again", "請重新儲存或匯出"))
}

/// The cause is a parser's own wording, which would tell a designer nothing.
pub(super) fn damaged<E>(_cause: E) -> Fault {
    Fault::new(
        Code::DamagedFile,
        message!("the workbook is damaged or incomplete", "活頁簿已損毀或不完整"),
    )
    .with_help(message!(
        "if it was still being saved or copied, try again; otherwise open it and save it anew",
        "如果檔案還在儲存或複製，請再試一次；否則請開啟後另存新檔"
    ))
}

pub(super) fn password() -> Fault {
    Fault::new(
        Code::PasswordProtected,
        message!("the workbook is protected by a password", "活頁簿受密碼保護"),
    )
    .with_help(message!("save it without the password", "請移除密碼後重新儲存"))
}

pub(super) fn unknown_format() -> Fault {
    Fault::new(
        Code::UnknownFormat,
        message!(
            "the file is not xlsx, xlsm, xlsb, xls, ods, csv or tsv",
            "這個檔案不是 xlsx、xlsm、xlsb、xls、ods、csv 或 tsv"
        ),
    )
    .with_help(message!(
        "open it in a spreadsheet program and save it as .xlsx",
        "請用試算表程式開啟，另存為 .xlsx"
    ))
}

pub(super) fn too_many_bytes() -> Fault {
    too_large(message!(
        "the file is larger than the limit of 1 GiB unpacked",
        "檔案展開後超過 1 GiB 的上限"
    ))
}

pub(crate) fn too_many_rows() -> Fault {
    too_large(message!(
        "the sheet has more than the limit of 1,048,576 rows",
        "工作表超過 1,048,576 列的上限"
    ))
}

pub(super) fn too_many_columns() -> Fault {
    too_large(message!(
        "the sheet has more than the limit of 16,384 columns",
        "工作表超過 16,384 欄的上限"
    ))
}

fn too_large(message: sheetbake_types::Message) -> Fault {
    Fault::new(Code::TooLarge, message)
        .with_help(message!("split it into smaller tables", "請拆成幾張較小的資料表"))
}
