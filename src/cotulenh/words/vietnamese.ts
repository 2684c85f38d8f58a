// Model-written, in the players' terms: "cõng" is to carry, "chiếu" is to give check, and
// "bày quân" is a deployment.
import type { Color } from '../types'
import type { Sentences } from './types'

const SIDES: Record<Color, string> = { r: 'đỏ', b: 'xanh' }

/** Translates the words that `show` has for a value that it cannot print. Text starts with a quote. */
function translated(given: string): string {
  return given
    .replace(/^an object$/, 'một đối tượng')
    .replace(/^an array of length (\d+)$/, 'một mảng có $1 phần tử')
    .replace(/^a value of type /, 'một giá trị kiểu ')
}

const check: Sentences['left-in-check'] = ({ square, color, from, type }, names) =>
  `${names.c} ${SIDES[color]} ở ô ${square} bị ${names[type]} ở ô ${from} chiếu`

export const VIETNAMESE: Sentences = {
  'not-a-square': ({ given }) =>
    `ô phải nằm trong khoảng từ a1 đến k12, không phải ${translated(given)}`,
  'not-a-piece': () => 'quân cờ phải là một đối tượng có loại quân và màu quân',
  'not-a-type': ({ given }) =>
    `loại quân phải là một trong các chữ c i t m e a g s f n h, không phải ${translated(given)}`,
  'not-a-color': ({ given }) =>
    `màu quân phải là r (đỏ) hoặc b (xanh), không phải ${translated(given)}`,
  'bad-heroic': ({ given }) =>
    `trạng thái anh hùng phải là true hoặc false, không phải ${translated(given)}`,
  'bad-carrying': () => 'các quân được cõng phải nằm trong một danh sách',
  'too-many-parts': ({ limit }) => `quân cờ tự cõng chính nó, hoặc gồm hơn ${limit} quân`,
  'not-options': () => 'các tùy chọn phải được truyền trong một đối tượng',
  'unknown-option': ({ given, known }) => `không có tùy chọn ${given} (chỉ có ${known.join(', ')})`,
  'bad-option': ({ name }) => `giá trị của tùy chọn ${name} không hợp lệ`,

  'mixed-colors': ({ square }) => `quân đỏ và quân xanh không thể cõng nhau ở ô ${square}`,
  'type-twice': ({ square }) => `hai quân cùng loại không thể cõng nhau ở ô ${square}`,
  'no-such-stack': ({ square, types }, names) => {
    const list = types.map((type) => names[type])
    const last = list.pop()
    return `${list.join(', ')} và ${last} không thể cõng nhau ở ô ${square}`
  },
  'needs-land': ({ square, type }, names) =>
    `không thể đặt ${names[type]} ở ô ${square}: quân này phải đứng trên đất liền`,
  'needs-water': ({ square, type }, names) =>
    `không thể đặt ${names[type]} ở ô ${square}: quân này phải ở trên biển hoặc sông sâu`,
  'left-at-sea': ({ square, type }, names) =>
    `không thể bỏ lại ${names[type]} giữa biển ở ô ${square}`,
  'air-force-at-sea': ({ square, color }, names) =>
    `${names.f} ${SIDES[color]} không thể dừng trên biển ở ô ${square} nếu không có ${names.n} cõng`,
  'second-commander': ({ square, color, first }, names) =>
    `bên ${SIDES[color]} đã có ${names.c} ở ô ${first}, không thể đặt thêm ở ô ${square}`,
  'empty-square': ({ square }) => `không có quân nào ở ô ${square}`,
  'no-such-piece': ({ square, type }, names) => `không có ${names[type]} ở ô ${square}`,
  'already-there': ({ square }) => `quân này đã ở ô ${square} rồi`,
  'listed-twice': ({ square }) => `ô ${square} đã có quân`,

  'fen-too-long': ({ length, limit }) =>
    `chuỗi FEN chỉ được dài tối đa ${limit} ký tự, chuỗi này có ${length} ký tự`,
  'no-fen': () => 'chưa có chuỗi FEN: cần một chuỗi gồm 12 hàng',
  'several-fens': ({ count }) => `có ${count} chuỗi FEN thay vì một: có phải bạn đã dán lặp lại?`,
  'text-before': ({ given }) => `có nội dung thừa trước chuỗi FEN: ${given}`,
  'text-after': ({ given }) => `có nội dung thừa sau chuỗi FEN: ${given}`,
  'space-in-ranks': ({ rank }) =>
    `hàng ${rank} có dấu cách trước một quân: đó vốn là dấu + trong URL, hay là chỗ xuống dòng?`,
  'chess-fen': ({ count }) => `chuỗi này có ${count} hàng: có phải là FEN của cờ vua không?`,
  'rank-count': ({ count }) => `chuỗi này có ${count} hàng thay vì 12`,
  'rank-length': ({ rank, count }) => `hàng ${rank} có ${count} ô thay vì 11`,
  'unknown-character': ({ rank, given }) =>
    `hàng ${rank} có ký tự ${given}, không phải quân cờ hay số ô trống`,
  'lone-parenthesis': ({ rank }) => `hàng ${rank} thiếu một dấu ngoặc`,
  'lone-plus': ({ rank }) => `hàng ${rank} có dấu + mà không có quân nào theo sau`,
  'digit-in-stack': ({ rank }) => `hàng ${rank} có chữ số nằm trong ngoặc`,
  'empty-stack': ({ rank }) => `hàng ${rank} có cặp ngoặc không chứa quân nào`,
  'bad-turn': ({ given }) => `lượt đi phải là r (đỏ) hoặc b (xanh), không phải ${given}`,
  'not-a-dash': ({ field, given }) =>
    `trường thứ ${field === 3 ? 'ba' : 'tư'} phải là dấu -, không phải ${given}`,
  'bad-half-moves': ({ given, limit }) =>
    `số nửa nước đi phải là số nguyên từ 0 đến ${limit}, không phải ${given}`,
  'bad-move-number': ({ given, limit }) =>
    `số thứ tự nước đi phải là số nguyên từ 1 đến ${limit}, không phải ${given}`,
  'bad-deployment': ({ given }) =>
    `có nội dung thừa sau chuỗi FEN: ${given} không phải là phần bày quân như c3:N:T>c5`,

  'no-commander': ({ color }, names) => `bên ${SIDES[color]} chưa có ${names.c}`,
  'starts-as-hero': ({ square, color, type }, names) =>
    `${names[type]} ${SIDES[color]} ở ô ${square} không thể là quân anh hùng ngay từ đầu ván`,
  'too-many': ({ color, type, count, army }, names) =>
    `bên ${SIDES[color]} có ${count} ${names[type]}, nhưng mỗi bên chỉ được có ${army}`,
  'too-few': ({ color, type, count, army }, names) =>
    `bên ${SIDES[color]} có ${count} ${names[type]}, nhưng mỗi bên phải có đủ ${army}`,
  'wrong-half': ({ square, color, type, from, to }, names) =>
    `${names[type]} ${SIDES[color]} ở ô ${square} phải đứng trong các hàng từ ${from} đến ${to}`,
  'facing-commanders': ({ red, blue }, names) =>
    `hai ${names.c} ở ô ${red} và ô ${blue} đối mặt nhau mà không có quân nào chắn giữa`,
  'opponents-piece': ({ square, color, type, side }, names) =>
    `bên ${SIDES[side]} không được đặt ${names[type]} ${SIDES[color]} ở ô ${square}`,
  'left-in-check': (params, names) =>
    `${check(params, names)}, nhưng chưa đến lượt bên ${SIDES[params.color]} đi`,
  'starts-in-check': (params, names) => `${check(params, names)} ngay từ đầu ván`,
}
